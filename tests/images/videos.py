from fractions import Fraction

import av
import numpy as np


def write_video(path, milliseconds, images=None, *, audio_seconds=0, rotation=0, options=None):
    """Write an H.264 video with frames at the given times, and optionally silent audio."""
    noise = np.random.default_rng(0).integers(0, 256, (len(milliseconds), 48, 64, 3), np.uint8)
    images = noise if images is None else images
    with av.open(str(path), "w", options=options or {}) as container:
        stream = container.add_stream("h264", 25, {"crf": "10", "bf": "0", "g": "10"})
        context = stream.codec_context
        context.height, context.width = images[0].shape[:2]
        context.time_base = Fraction(1, 25 if str(path).endswith(".avi") else 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        if audio_seconds:
            audio = container.add_stream("aac", 8000, layout="mono")
            silence = np.zeros((1, 8000 * audio_seconds), np.float32)
            samples = av.AudioFrame.from_ndarray(silence, "fltp", "mono")
            samples.sample_rate, samples.pts = 8000, 0
            container.mux(audio.encode(samples) + audio.encode())
        for time, image in zip(milliseconds, images, strict=True):
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            frame.pts, frame.time_base = round(time), Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
