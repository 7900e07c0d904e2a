<launch>
  <arg name="python" default="python3" description="The Python that has plausibility installed"/>
  <arg name="camera" default="/camera" description="The camera driver's namespace"/>
  <arg name="depth_topic" default="$(var camera)/aligned_depth_to_color/image_raw"/>
  <arg name="info_topic" default="$(var camera)/aligned_depth_to_color/camera_info"/>
  <arg name="rgb_topic" default="$(var camera)/color/image_raw"/>
  <arg name="rgb_info_topic" default="$(var camera)/color/camera_info"/>
  <arg name="params" default="$(dirname)/parameters.yaml" description="All other parameters"/>

  <executable name="plausibility" output="screen"
    cmd="$(var python) -m plausibility.adapters.ros --ros-args
      -p depth_topic:=$(var depth_topic) -p info_topic:=$(var info_topic)
      -p rgb_topic:=$(var rgb_topic) -p rgb_info_topic:=$(var rgb_info_topic)
      --params-file $(var params)"/>
</launch>
