#pragma once

#include <filesystem>
#include <functional>

#include "rimando/batch.hpp"
#include "rimando/command.hpp"

/// The flags of `resolve` that are about many files.
namespace rimando::cli {

std::vector<Flag> batch_flags();

/// The operands, or standard input, as --include and --shard choose among them.
InputFiles chosen_inputs(const Arguments& arguments);

/// Whether -o names a folder for one result a file.
bool names_results_folder(const Arguments& arguments, const InputFiles& inputs);

/// Gives `batch` its folder, or tells that the run writes one stream, which cannot be resumed.
/// `destination` is where the writer's bytes go.
bool place_results(const Arguments& arguments, const std::filesystem::path& destination,
                   FileBatch& batch);

/// Here or in jobs, as the flags say. Gives the number of files that failed.
std::size_t run_or_cancel(const Arguments& arguments, const FileBatch& batch,
                          const std::function<void(const Document&)>& seen);

}  // namespace rimando::cli
