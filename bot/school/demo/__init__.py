"""A throwaway class of scripted students."""
