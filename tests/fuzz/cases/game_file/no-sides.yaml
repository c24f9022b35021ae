format: 1
name: empty
rules: musket
