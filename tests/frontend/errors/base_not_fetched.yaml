#: file case/pack.yaml
format: 1
id: case
extends:
  - git+https://example.org/house.git@main#subdirectory=rules >=1
  - https://example.org/house.git
  - git+https://example.org/house.git#main
#> case/pack.yaml:4:5 not-fetched: `git+https://example.org/house.git@main` has not been fetched
#>   hint: run `rulebinder fetch case`
#> case/pack.yaml:5:5 bad-url: a git URL is written git+https://HOST/PATH@REF#subdirectory=FOLDER, or with git+ssh://git@HOST/PATH or git+file:///PATH
#> case/pack.yaml:6:5 bad-url: `#` can be followed only by `subdirectory=FOLDER`. A branch or tag follows `@`
