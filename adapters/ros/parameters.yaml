# Copy this file, and give the copy to the launch file as params:=FILE.
/**:
  ros__parameters:
    mask_topic: ""     # such as /segmenter/labels; empty for the built-in segmentation
    names_topic: ""    # such as /segmenter/names
    world_frame: ""    # empty: found in tf; none: a fixed camera
    config: ""         # a TOML file of settings for the rules
    record_folder: ""  # where to save the last seconds before each violation
