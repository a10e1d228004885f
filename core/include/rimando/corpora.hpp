#pragma once

#include "rimando/config.hpp"
#include "rimando/format.hpp"

// Corpora for commands that run no experiment. `name` is one of the catalogue, or the path of a
// file or folder. `catalogues` lists files to lay over the shipped catalogue.
namespace rimando {

/// Throws `ConfigError` for a name that is neither, and `Error` when its files are missing.
void check_corpus(const Config& name, const Config& catalogues);

/// Hands over its documents in order, without holding them all where the files allow that.
void stream_corpus(const Config& name, const Config& catalogues, const DocumentSink& sink);

}  // namespace rimando
