rimando_add_plugin(italian
  italian.cpp word.cpp letters.cpp
  mentions/clitics.cpp mentions/mentions.cpp mentions/nouns.cpp mentions/pronouns.cpp
  mentions/semantic_class.cpp
  refinement/agreement.cpp refinement/articles.cpp refinement/boundaries.cpp refinement/clitics.cpp
  refinement/draft.cpp refinement/forms.cpp refinement/objects.cpp refinement/rules.cpp
  refinement/subjects.cpp
  rewriting/clitics.cpp rewriting/phrases.cpp rewriting/possessives.cpp rewriting/rewriting.cpp
  rewriting/stressed.cpp rewriting/subjects.cpp
  speech/dashed_passages.cpp speech/quotations.cpp speech/quoted_passages.cpp speech/speech.cpp
  spelling/origin.cpp spelling/pet_names.cpp spelling/spelling.cpp spelling/splitting.cpp
  verbs/clause.cpp verbs/conjugation.cpp verbs/dropped_subjects.cpp verbs/empty_nodes.cpp
  verbs/false_verbs.cpp verbs/impersonal.cpp verbs/relatives.cpp verbs/subject_after.cpp
  verbs/subject_apart.cpp verbs/subject_before.cpp verbs/verbs.cpp verbs/written_subject.cpp
  LINK rimando-common-grammar)
target_include_directories(rimando-italian PRIVATE .)
