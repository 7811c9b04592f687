"""Building and measuring the site. None of this ships."""
