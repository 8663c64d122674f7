"""What can be done to a class, whether from a chat, a form or a lesson.

A teacher's operation takes a transaction, the acting person's id, and then ids and parsed values.
It checks that the person may call it, and raises `NotAllowed` before it changes anything.
"""
