"""Cairn Solitaire: TriPeaks and Pyramid.

Every module here is internal. The public interface is the command line, links, page hooks
and embed messages (docs/interface.md), and the stored records (docs/saves.md).
"""
