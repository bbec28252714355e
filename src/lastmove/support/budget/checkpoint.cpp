#include "lastmove/support/budget/checkpoint.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "lastmove/support/words.hpp"

namespace lastmove {
namespace {

constexpr const char* subject_section = "question";

void encode(FunctionRef<void(Encoder&)> write, std::function<void(std::string_view)> sink) {
  Encoder encoder(std::move(sink));
  write(encoder);
  encoder.flush();
}

std::vector<std::string> blocks_from(FunctionRef<void(Encoder&)> write) {
  std::vector<std::string> blocks;
  encode(write, [&](std::string_view block) { blocks.emplace_back(block); });
  return blocks;
}

}  // namespace

Checkpoint::Checkpoint(CheckpointOptions options, const std::string& subject, Budget& budget)
    : options_(std::move(options)), budget_(budget) {
  if (options_.interval && !(*options_.interval > 0))
    throw input_error("the time between checkpoints must be more than 0 seconds");
  if (options_.path.empty()) throw input_error("a checkpoint needs the name of a file");
  std::error_code unused;
  if (std::filesystem::exists(options_.path, unused)) {
    resume(subject);
    // Whether it can be saved is better known now than in an hour.
    const AtomicFile trial(options_.path);
  } else {
    ended_[subject_section] = blocks_from([&](Encoder& out) { out.text(subject); });
    save();
  }
  schedule(0);
  budget.checkpoint = this;
}

Checkpoint::~Checkpoint() {
  save_if_changed();
  for (const auto& [name, section] : live_) section->checkpoint_ = nullptr;
  budget_.checkpoint = nullptr;
}

void Checkpoint::resume(const std::string& subject) {
  if (!std::filesystem::is_regular_file(options_.path))
    throw input_error(fmt::format("{} cannot be a checkpoint, since it is no ordinary file", printable(options_.path)));
  budget_.progress.set_task("reading the checkpoint");
  try {
    file_.emplace(options_.path, [&] { budget_.clock.check_for_interrupt(); });
    Decoder::expect(file_->index().contains(subject_section));
    if (const std::string found = Decoder(file_->blocks_of(subject_section)).text(); found != subject) {
      throw input_error(fmt::format("{} is a checkpoint for {}, not for {}", printable(options_.path),
                                    shortened(printable(found), 200), shortened(printable(subject), 200)));
    }
  } catch (const Decoder::Damage&) {
    throw damage_error();
  }
  budget_.progress.set_task("");
}

void Checkpoint::convert(const std::string& old_name, const std::string& name,
                         FunctionRef<void(Decoder&, Encoder&)> rewrite) {
  if (!file_->index().contains(old_name)) return;
  // The time limit must not stop this, or a short one would never get past it.
  Decoder decoder([&, source = file_->blocks_of(old_name)] {
    budget_.clock.check_for_interrupt();
    return source();
  });
  is_on_hold_ = true;
  try {
    ended_[name] = blocks_from([&](Encoder& out) { rewrite(decoder, out); });
  } catch (const Decoder::Damage&) {
    throw damage_error();
  }
  ended_[old_name] = {};
  is_on_hold_ = is_saved_ = false;
  // That frees the new section's memory.
  save_if_changed();
}

Error Checkpoint::damage_error() const {
  return input_error(fmt::format("the checkpoint {} is damaged, and is left as it is; delete it to start again",
                                 printable(options_.path)));
}

void Checkpoint::attach(CheckpointSection& section, FunctionRef<void(Decoder&)> load) {
  const std::lock_guard lock(mutex_);
  const std::string& name = section.name_;
  if (is_on_hold_ || live_.contains(name)) return;
  std::function<std::string()> source;
  if (const auto ended = ended_.find(name); ended != ended_.end()) {
    source = [&blocks = ended->second, next = std::size_t{0}]() mutable {
      return next < blocks.size() ? blocks[next++] : "";
    };
  } else if (file_->index().contains(name)) {
    source = file_->blocks_of(name);
  }
  Decoder decoder([&] {
    budget_.check();
    return source ? source() : "";
  });
  is_on_hold_ = true;
  try {
    if (source && !decoder.at_end()) load(decoder);
  } catch (const Decoder::Damage&) {
    throw damage_error();
  } catch (...) {
    is_on_hold_ = false;
    throw;
  }
  is_on_hold_ = false;
  live_[name] = &section;
  section.checkpoint_ = this;
  section.start_ = budget_.clock.seconds();
  is_saved_ = false;
}

void Checkpoint::detach(CheckpointSection& section) noexcept {
  constexpr double brief = 1;
  const std::lock_guard lock(mutex_);
  // A table that has done its job is worth only a summary, and one that was quickly made is too small to hurry for.
  const bool is_done = section.summarise_ && std::uncaught_exceptions() == 0;
  if (is_done || budget_.clock.seconds() < section.start_ + brief) {
    try {
      ended_[section.name_] = blocks_from(is_done ? section.summarise_ : section.save_);
      is_saved_ = false;
    } catch (const std::bad_alloc&) {
      save_if_changed();
    }
  } else {
    save_if_changed();
  }
  live_.erase(section.name_);
}

void Checkpoint::save_if_due() {
  if (std::this_thread::get_id() != saver_) return;
  // Another thread may hold a lock for long, and the next check will do as well.
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || budget_.clock.seconds() < next_save_) return;
  if (const auto locks = budget_.tables.try_lock_all()) save_if_changed();
}

void Checkpoint::save_if_changed() noexcept {
  const std::lock_guard lock(mutex_);
  if (is_on_hold_ || (is_saved_ && budget_.progress.nodes() == nodes_saved_)) return;
  const double start = budget_.clock.seconds();
  is_saved_ = true;
  nodes_saved_ = budget_.progress.nodes();
  try {
    save();
  } catch (const std::exception& failure) {
    if (budget_.warn) budget_.warn(failure.what() + std::string("; the last checkpoint is kept"));
  }
  schedule(budget_.clock.seconds() - start);
}

void Checkpoint::schedule(double seconds_to_save) {
  constexpr double usual_interval = 300;
  constexpr double work_for_each_second = 30;
  next_save_ = budget_.clock.seconds() +
               options_.interval.value_or(std::max(usual_interval, work_for_each_second * seconds_to_save));
}

void Checkpoint::save() {
  CheckpointWriter writer(options_.path);
  const auto add = [&](std::string_view block) { writer.add_block(block); };
  for (const auto& [name, blocks] : ended_) {
    if (live_.contains(name) || blocks.empty()) continue;
    writer.start_section(name);
    std::for_each(blocks.begin(), blocks.end(), add);
    writer.end_section();
  }
  for (const auto& [name, offset] : file_ ? file_->index() : CheckpointReader::Index()) {
    if (live_.contains(name) || ended_.contains(name)) continue;
    writer.start_section(name);
    const auto next = file_->blocks_of(name);
    for (std::string block; !(block = next()).empty();) add(block);
    writer.end_section();
  }
  for (const auto& [name, section] : live_) {
    writer.start_section(name);
    encode(section->save_, add);
    writer.end_section();
  }
  file_ = writer.commit();
  ended_.clear();
}

}  // namespace lastmove
