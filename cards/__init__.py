"""The deck's artwork. It is composed when the site is built; none of this runs in the page."""
