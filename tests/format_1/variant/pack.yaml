format: 1
id: variant
name: Variant
version: 2.0
summary: An overlay that uses what the sampler does not.
text: It changes how a [swing](actions.swing) is paid for.
source: None.
extends: [../sampler >=1.10 <2]
