"""A game played by hand.

A session is only text: the steps taken, with their answers. It is played by writing it as an example and running that
from the start. So undoing is dropping a move, a changed rule shows at once, and keeping it as an example changes nothing.
"""
