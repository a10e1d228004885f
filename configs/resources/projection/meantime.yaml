corpora:
  meantime-en:
    about: The English originals of meantime-it, with the same ids and sentences.
    source: https://github.com/anastasia-zhukova/Diverse_CDCR_datasets
    licence: CC BY 4.0
    language: en
    genre: news
    scheme: meantime
    files: it/meantime/en.entities.conll
