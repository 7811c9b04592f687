"""Quiet tones, made on the spot, so there are no sound files."""

from typing import Any

from js import window

from game.play.change import Change
from game.view.effects import tones_of
from game.web.page import Page

VOLUME, SECONDS = 0.07, 0.22


class Sound:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._audio: Any = None
        page.watchers.append(self._follow)

    def _follow(self, change: Change) -> None:
        if self._session.is_on("sound") and (tones := tones_of(change, self._session.table)):
            self._play(*tones)

    def _play(self, *pitches: float) -> None:
        if not hasattr(window, "AudioContext"):
            return
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":
            audio.resume()
        for index, pitch in enumerate(pitches):
            start = audio.currentTime + index * SECONDS / 2
            tone, loudness = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", pitch
            loudness.gain.setValueAtTime(VOLUME, start)
            loudness.gain.exponentialRampToValueAtTime(VOLUME / 100, start + SECONDS)
            tone.connect(loudness).connect(audio.destination)
            tone.start(start)
            tone.stop(start + SECONDS)
