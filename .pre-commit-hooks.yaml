- id: rulebinder-test
  name: rulebinder test
  description: Checks the packs and runs their examples.
  entry: rulebinder test
  language: python
  always_run: true
  pass_filenames: false
- id: rulebinder-build
  name: rulebinder build
  description: Regenerates the Python and the reference, and fails until they are staged.
  entry: rulebinder build --staged
  language: python
  always_run: true
  pass_filenames: false
