format: 1
id: shadow_magic
name: Shadow magic
version: 1.0.0
summary: A new damage type, the condition that it leaves, and a feat whose reaction deals it.
extends: [pf2e >=1 <2]
