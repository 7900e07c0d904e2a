"""Writes frames as other people's tools do: ROS messages and bags, and RGB-D folders."""

import io
import json
import struct
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
from ball_clips import LENS, save, views
from PIL import Image
from scipy.spatial.transform import Rotation

from plausibility import Camera, Frame, Reasoner

EPOCH = 1_700_000_000 * 10**9
LEVEL = np.array([[0, 0, 1, 0], [-1, 0, 0, 0], [0, -1, 0, 1.5], [0, 0, 0, 1.0]])
DEPTH, INFO = (
    "/camera/aligned_depth_to_color/image_raw",
    "/camera/aligned_depth_to_color/camera_info",
)
RGB, MASK, NAMES = "/camera/color/image_raw", "/segmenter/labels", "/segmenter/names"


def ball_frames(vanishes=True, lens=LENS, **more):
    """At 10 Hz, in millimetres. Only the ball has a mask, with the label 1."""
    common = {"camera": Camera(**lens), "depth_scale": 0.001, "pose": LEVEL} | more
    return [
        Frame(depth=depth, mask=(mask == 3).astype(np.uint8), rgb=rgb, time=index / 10, **common)
        for index, (depth, mask, rgb) in enumerate(views(vanishes, lens))
    ]


def judge(frames):
    reasoner = Reasoner()
    for frame in frames:
        reasoner.step(frame)
    return reasoner.finish()


def findings(frames):
    return [(found.rule, found.frame) for found in judge(frames).violations]


def stamp_of(frame):
    return EPOCH + round(frame.time * 1e9)


def encoded(array, kind="PNG"):
    Image.fromarray(array).save(file := io.BytesIO(), kind, compress_level=1)
    return file.getvalue()


def rvl(codes):
    numbers, flat, at, previous = [], codes.ravel().tolist(), 0, 0
    while at < len(flat):
        start = next((i for i in range(at, len(flat)) if flat[i]), len(flat))
        end = next((i for i in range(start, len(flat)) if not flat[i]), len(flat))
        numbers += [start - at, end - start]
        for value in flat[start:end]:
            numbers.append((value - previous) << 1 ^ (value - previous) >> 31)
            previous = value
        at = end
    nibbles = ""
    for number in numbers:
        while number > 7:
            nibbles, number = f"{nibbles}{number & 7 | 8:x}", number >> 3
        nibbles += f"{number:x}"
    words = [int(nibbles[i : i + 8].ljust(8, "0"), 16) for i in range(0, len(nibbles), 8)]
    return struct.pack(f"<{len(words) + 2}I", *codes.shape[::-1], *words)


class Messages:
    """Builds messages of a rosbags type store, or plain look-alikes without one."""

    def __init__(self, store=None, ros1=False):
        self.store, self.ros1 = store, ros1

    def make(self, kind, **fields):
        if self.store is None:
            return SimpleNamespace(**fields)
        return self.store.types[kind.replace("/", "/msg/")](**fields)

    def header(self, stamp, frame="optical"):
        time = self.make("builtin_interfaces/Time", sec=stamp // 10**9, nanosec=stamp % 10**9)
        return self.make(
            "std_msgs/Header", stamp=time, frame_id=frame, **{"seq": 0} if self.ros1 else {}
        )

    def image(self, stamp, array, encoding, frame="optical", padding=0, big=False):
        rows = np.ascontiguousarray(array, array.dtype.newbyteorder(">" if big else "<"))
        rows = np.pad(rows.view(np.uint8).reshape(len(array), -1), ((0, 0), (0, padding)))
        size = {"height": len(array), "width": array.shape[1], "step": rows.shape[1]}
        form = {"encoding": encoding, "is_bigendian": int(big), "data": rows.ravel()}
        return self.make("sensor_msgs/Image", header=self.header(stamp, frame), **size, **form)

    def compressed(self, stamp, form, data):
        fields = {"format": form, "data": np.frombuffer(data, np.uint8)}
        return self.make("sensor_msgs/CompressedImage", header=self.header(stamp), **fields)

    def info(self, camera, frame="optical", d=(0.0,) * 5, model="plumb_bob", binning=0):
        k = np.array([[camera.fx, 0, camera.cx], [0, camera.fy, camera.cy], [0, 0, 1]])
        arrays = {"d": np.array(d), "k": k, "r": np.eye(3), "p": np.pad(k, ((0, 0), (0, 1)))}
        whole = dict.fromkeys(("x_offset", "y_offset", "height", "width", "do_rectify"), 0)
        return self.make(
            "sensor_msgs/CameraInfo",
            header=self.header(0, frame),
            height=camera.height,
            width=camera.width,
            distortion_model=model,
            binning_x=binning,
            binning_y=binning,
            roi=self.make("sensor_msgs/RegionOfInterest", **whole),
            **{
                name.upper() if self.ros1 else name: array.ravel() for name, array in arrays.items()
            },
        )

    def tf(self, stamp, parent, child, pose):
        x, y, z, w = Rotation.from_matrix(pose[:3, :3]).as_quat()
        move = self.make(
            "geometry_msgs/Transform",
            translation=self.make(
                "geometry_msgs/Vector3", x=pose[0, 3], y=pose[1, 3], z=pose[2, 3]
            ),
            rotation=self.make("geometry_msgs/Quaternion", x=x, y=y, z=z, w=w),
        )
        fields = {"header": self.header(stamp, parent), "child_frame_id": child, "transform": move}
        link = self.make("geometry_msgs/TransformStamped", **fields)
        return self.make("tf2_msgs/TFMessage", transforms=[link])

    def stream(self, frames, compress=False):
        """(time of arrival, topic, message), with masks 200 ms late and a map that jumps."""
        yield EPOCH, INFO, self.info(frames[0].camera)
        for index, frame in enumerate(frames):
            at = stamp_of(frame)
            if compress:
                data = bytes(12) + encoded(frame.depth)
                depth = self.compressed(at, "16UC1; compressedDepth png", data)
                rgb = self.compressed(at, "rgb8; png compressed bgr8", encoded(frame.rgb))
            else:
                depth = self.image(at, frame.depth, "16UC1")
                rgb = self.image(at, frame.rgb[..., ::-1], "bgr8")
            yield at, DEPTH + "/compressedDepth" * compress, depth
            yield at + 10**6, RGB + "/compressed" * compress, rgb
            if frame.mask is not None:
                yield at + 2 * 10**8, MASK, self.image(at, frame.mask.astype(np.uint16), "mono16")
            if frame.names:
                stamp = {"sec": at // 10**9, "nanosec": at % 10**9}
                text = json.dumps({"stamp": stamp, "names": frame.names})
                yield at + 21 * 10**7, NAMES, self.make("std_msgs/String", data=text)
            if frame.pose is not None:
                jump = np.eye(4)
                jump[0, 3] = index % 2
                yield at, "/tf", self.tf(at, "map", "odom", jump)
                body = frame.pose @ np.linalg.inv(LEVEL)
                yield at + 5 * 10**7, "/tf", self.tf(at, "/odom", "camera_link", body)
        if frames[0].pose is not None:
            yield at, "/tf_static", self.tf(0, "camera_link", "optical", LEVEL)


def write_bag(path, build):
    """`build` gives (time of arrival, topic, message) from a `Messages`. The suffix is the kind."""
    from rosbags import rosbag1, rosbag2
    from rosbags.typesys import Stores, get_types_from_msg, get_typestore

    ros1 = path.suffix == ".bag"
    store = get_typestore(Stores.ROS1_NOETIC if ros1 else Stores.ROS2_HUMBLE)
    if ros1:
        text = "geometry_msgs/TransformStamped[] transforms"
        store.register(get_types_from_msg(text, "tf2_msgs/msg/TFMessage"))
        writer, serialise = rosbag1.Writer(path), store.serialize_ros1
    else:
        plugin = rosbag2.StoragePlugin["MCAP" if path.suffix == ".mcap" else "SQLITE3"]
        writer = rosbag2.Writer(path.with_suffix(""), version=9, storage_plugin=plugin)
        serialise = store.serialize_cdr
    with writer:
        connections = {}
        for arrival, topic, message in sorted(build(Messages(store, ros1)), key=lambda m: m[0]):
            if topic not in connections:
                connections[topic] = writer.add_connection(
                    topic, message.__msgtype__, typestore=store
                )
            writer.write(connections[topic], arrival, serialise(message, message.__msgtype__))
    return path if ros1 else path.with_suffix("")


def write_tum(folder, frames):
    lists = {name: [f"# {name}"] for name in ("depth", "rgb", "groundtruth")}
    for frame in frames:
        seconds = f"{1305031102 + frame.time:.6f}"
        for kind, image, lag in (("depth", frame.depth * 5, 0), ("rgb", frame.rgb, 0.008)):
            name = f"{float(seconds) + lag:.6f}"
            save(folder / kind / f"{name}.png", image)
            lists[kind].append(f"{name} {kind}/{name}.png")
        if frame.pose is not None:
            sample = [*frame.pose[:3, 3], *Rotation.from_matrix(frame.pose[:3, :3]).as_quat()]
            lists["groundtruth"].append(" ".join([seconds, *(f"{x:.9f}" for x in sample)]))
    for name, lines in lists.items():
        if len(lines) > 1:
            (folder / f"{name}.txt").write_text("\n".join(lines) + "\n")
    return folder


def layers(frame):
    return [frame.mask == label for label in np.unique(frame.mask) if label]


def write_bop(folder, frames, world=None):
    cameras, truth = {}, {}
    for frame in frames:
        image, k = round(frame.time * 30), frame.camera
        save(folder / f"depth/{image:06}.png", frame.depth * 2)
        save(folder / f"rgb/{image:06}.png", frame.rgb)
        truth[image] = [{"obj_id": 5} for _ in layers(frame)]
        for index, layer in enumerate(layers(frame)):
            save(folder / f"mask_visib/{image:06}_{index:06}.png", layer * np.uint8(255))
        cameras[image] = {"cam_K": [k.fx, 0, k.cx, 0, k.fy, k.cy, 0, 0, 1], "depth_scale": 0.5}
        if frame.pose is not None:
            inverse = np.linalg.inv(frame.pose if world is None else world @ frame.pose)
            cameras[image]["cam_R_w2c"] = inverse[:3, :3].ravel().tolist()
            cameras[image]["cam_t_w2c"] = (1000 * inverse[:3, 3]).tolist()
    (folder / "scene_camera.json").write_text(json.dumps(cameras))
    (folder / "scene_gt.json").write_text(json.dumps(truth))
    return folder


def write_foundation_pose(folder, frames):
    for frame in frames:
        images = {"depth": frame.depth, "rgb": frame.rgb}
        if frame.mask is not None:
            images["masks"] = np.dstack([(frame.mask > 0) * np.uint8(255)] * 3)
        for kind, image in images.items():
            save(folder / kind / f"{stamp_of(frame)}.png", image)
    k = frames[0].camera
    np.savetxt(folder / "cam_K.txt", [[k.fx, 0, k.cx], [0, k.fy, k.cy], [0, 0, 1]])
    return folder


def write_mcs_dump(folder, frames, far=150.0):
    for step, frame in enumerate(frames):
        bands, share = np.divmod(frame.depth / 1000, far / 400)
        hsv = [share / (far / 400) * 256, np.minimum(55 + bands, 255), np.minimum(455 - bands, 255)]
        picture = Image.merge("HSV", [Image.fromarray(c.astype(np.uint8)) for c in hsv])
        save(folder / f"depth_map_{step}.png", np.asarray(picture.convert("RGB")))
        save(folder / f"object_mask_{step}.png", np.dstack([frame.mask.astype(np.uint8)] * 3))
        save(folder / f"frame_image_{step}.png", frame.rgb)
    text = f'{{"camera_clipping_planes": [0.01,{far}],\n"camera_field_of_view": 48.455}}'
    (folder / "mcs_output_0.json").write_text(text)
    return folder


def without(frames, *fields):
    return [replace(frame, **dict.fromkeys(fields)) for frame in frames]
