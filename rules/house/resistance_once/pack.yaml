format: 1
id: resistance_once
name: Resistance once per hit
version: 1.0.0
summary: Resistance to all damage comes off a hit once, however many types it deals.
extends: [pf2e >=1 <2]
