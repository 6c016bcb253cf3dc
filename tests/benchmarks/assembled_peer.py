"""What a user would assemble in Python: a pretrained person detector, with ByteTrack. It does not find the field."""

import csv
import time
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import supervision
import torch
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from trackers import ByteTrackTracker
from transformers import AutoImageProcessor, AutoModelForObjectDetection

FRAMES_PER_S = 10
LEAST_SCORE = 0.3
LEAST_OVERLAP = 0.4  # as in score.py


class Peer:
    """The detector `model`, from Hugging Face or a folder, on pictures scaled to `height` pixels."""

    def __init__(self, model: str, height: int, threads: int) -> None:
        torch.set_num_threads(threads)
        self.prepare = AutoImageProcessor.from_pretrained(model, do_resize=False)
        self.network = AutoModelForObjectDetection.from_pretrained(model).eval()
        self.height = height

    def detect(self, picture: NDArray[Any]) -> supervision.Detections:
        scale = self.height / picture.shape[0]
        small = cv2.cvtColor(
            cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2RGB
        )
        with torch.inference_mode():
            output = self.network(**self.prepare(images=small, return_tensors="pt"))
        [found] = self.prepare.post_process_object_detection(output, LEAST_SCORE, [picture.shape[:2]])
        people = found["labels"] == self.network.config.label2id["person"]
        return supervision.Detections(found["boxes"][people].numpy(), confidence=found["scores"][people].numpy())

    def recall_and_seconds(self, folder: Path) -> tuple[float, float]:
        """The share found of the boxes in `folder`/boxes.csv, and the time that a picture takes."""
        with (folder / "boxes.csv").open(newline="") as file:
            rows = list(csv.DictReader(file))
        images, matched, started = {row["image"] for row in rows}, 0, time.monotonic()
        for image in images:
            boxes = [[float(r[k]) for k in ("left", "top", "width", "height")] for r in rows if r["image"] == image]
            found = self.detect(cv2.imread(str(folder / image)))
            if len(found):
                near = supervision.box_iou_batch(supervision.xywh_to_xyxy(np.array(boxes)), found.xyxy) > LEAST_OVERLAP
                matched += int(near[linear_sum_assignment(near, maximize=True)].sum())
        return matched / len(rows), (time.monotonic() - started) / len(images)

    def seconds_to_track(self, clip: Path) -> float:
        started = time.monotonic()
        video, tracker = cv2.VideoCapture(str(clip)), ByteTrackTracker(frame_rate=FRAMES_PER_S)
        picked = 0
        while video.grab():
            if video.get(cv2.CAP_PROP_POS_MSEC) / 1000 >= picked / FRAMES_PER_S:
                picked += 1
                tracker.update(self.detect(video.retrieve()[1]))
        if not picked:
            raise SystemExit(f"{clip}: OpenCV cannot read it")
        return time.monotonic() - started
