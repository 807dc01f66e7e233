format: 1
id: flanking_bonus
name: Flanking as a bonus
version: 1.0.0
summary: Flankers gain a bonus to attack, which stacks with the target being flat-footed.
extends: [pf2e >=1 <2]
