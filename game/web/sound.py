"""Quiet tones, made on the spot, so there are no sound files."""

from typing import Any

from js import window

from game.web.page import Page

PENTATONIC = (392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5)
DRAW, TAKE_BACK = 196.0, 261.6
VOLUME, SECONDS = 0.07, 0.22


class Sound:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._audio: Any = None
        self._last = self._step()
        page.watchers.append(self._follow)

    def _step(self) -> tuple[str, int]:
        return self._session.match.id, self._session.table.shown.cursor

    def _follow(self) -> None:
        before, self._last = self._last, self._step()
        if before == self._last or not self._session.settings.is_on("sound"):
            return
        shown = self._session.table.shown
        if before[0] != self._last[0] or shown.cursor < before[1]:
            self._play(TAKE_BACK)
        elif not shown.position.cards_left:
            self._play(*PENTATONIC[2:])
        elif shown.run_length:  # a run climbs the scale
            self._play(PENTATONIC[min(shown.run_length, len(PENTATONIC)) - 1])
        else:
            self._play(DRAW)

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
