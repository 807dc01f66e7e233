format: 1
id: proficiency_without_level
name: Proficiency without level
version: 1.0.0
summary: Training counts and level does not, so low-level foes stay dangerous.
extends: [pf2e >=1 <2]
