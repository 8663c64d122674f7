"""The activity of testing a Nim page that a chatbot wrote."""
