"""The lab: plays a matchbox learner through many games at speed, and measures it exactly."""
