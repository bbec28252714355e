// The commands and their flags as plain data, and what is made from that: the man page and the shell's completion.
#pragma once

#include <string>
#include <vector>

namespace lastmove::cli {

struct FlagHelp {
  /// With their dashes. A positional argument has one, with none.
  std::vector<std::string> names;
  /// Such as "FILE" or "left|right"; empty if it takes no value.
  std::string value;
  std::string description;
};

struct CommandHelp {
  std::string name;
  std::string description;
  std::vector<FlagHelp> flags = {};
};

std::string man_page(const std::vector<CommandHelp>& commands);
std::string bash_completion(const std::vector<CommandHelp>& commands);

}  // namespace lastmove::cli
