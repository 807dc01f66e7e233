# The linked file is never read.
#: file outside.yaml
damage_types: {acid: {}}
#: link case/more.yaml ../outside.yaml
#> case/more.yaml:1:1 unreadable: this cannot be read: it is a link to somewhere outside the pack
