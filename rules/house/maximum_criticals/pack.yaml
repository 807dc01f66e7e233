format: 1
id: maximum_criticals
name: Maximum plus a roll
version: 1.0.0
summary: A critical hit deals the most that a hit could, plus a roll, so it is never a let-down.
extends: [pf2e >=1 <2]
