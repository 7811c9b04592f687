"""Where decks come from: numbers, typed text, levels and the calendar."""
