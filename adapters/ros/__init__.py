"""ROS messages to frames, for bags and for the live node. Only the node imports ROS itself."""
