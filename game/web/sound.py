"""Quiet tones, made on the spot, so there are no sound files."""

from typing import Any

from js import window

from game.play.change import Change
from game.session import rewards
from game.view.effects import CHIMES, stone_tones, tones_of
from game.web.page import Page

VOLUME, SECONDS = 0.07, 0.22
Oscillator = Any  # a Web Audio node


class Sound:
    def __init__(self, page: Page) -> None:
        self._session = page.session
        self._audio: Any = None
        self._was_on = self._session.is_on("sound")
        self._knocks: list[Oscillator] = []  # of the latest win's stones
        page.watchers.append(self._follow)

    def _follow(self, change: Change) -> None:
        session = self._session
        rewards.note_sound_offer(session)
        is_on = session.is_on("sound")
        is_newly_on, self._was_on = is_on and not self._was_on, is_on
        if not is_on or not hasattr(window, "AudioContext"):
            return
        pitches = CHIMES["peak"] if is_newly_on else tones_of(change, session.table)
        for index, pitch in enumerate(pitches):
            self._play(pitch, index * SECONDS / 2)
        if change.transition:
            for knock in self._knocks:
                knock.stop()
            self._knocks = [self._play(*tone) for tone in stone_tones(change, session)]

    def _play(self, pitch: float, delay: float) -> Oscillator:
        """Sounds a tone after so many seconds. Returns its oscillator."""
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":
            audio.resume()
        start = audio.currentTime + delay
        tone, loudness = audio.createOscillator(), audio.createGain()
        tone.type, tone.frequency.value = "triangle", pitch
        loudness.gain.setValueAtTime(VOLUME, start)
        loudness.gain.exponentialRampToValueAtTime(VOLUME / 100, start + SECONDS)
        tone.connect(loudness).connect(audio.destination)
        tone.start(start)
        tone.stop(start + SECONDS)
        return tone
