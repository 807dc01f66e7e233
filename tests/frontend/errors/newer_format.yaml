# The pack is refused before its keys are looked at.
#: file case/pack.yaml
{format: 2, id: case, novelty: 1}
#> case/pack.yaml:1:10 newer-format: this pack has format 2, and this Rulebinder reads format 1
#>   hint: upgrade Rulebinder
