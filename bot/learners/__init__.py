"""Looking after a learner: /cups, /why, /stats, /train, /rule and its files."""
