"""Every sentence that Python shows or speaks, each whole and with named fields.

A comment that begins "Translators:" goes into the catalogues with the sentence under it.
"""
