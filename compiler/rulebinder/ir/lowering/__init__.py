"""Turns the checked model into the lowered form. What an action, a trigger or a statistic means is stated here."""
