# The method of OntoCorefIT, for those who hold OntoNotes. For a better translator than Apertium:
#   --set 'translator={use: command, run: [my-translator, --to, it]}' --set 'corrections=[]'
extends: resources/projection/en-it.yaml
corpus: [ontonotes-en/train, ontonotes-en/dev, ontonotes-en/test]
singletons: false
format: conll
