"""The ways to teach a bot: curricula, tournaments, rehearsals and tuning."""
