#include "fuzz/parsers.hpp"

#include <filesystem>
#include <fstream>
#include <unistd.h>

#include <boost/crc.hpp>

#include "lastmove/api/checks/mcgs_check.hpp"
#include "lastmove/api/respond.hpp"
#include "lastmove/api/sessions/saved_game.hpp"
#include "lastmove/formats/gtp.hpp"
#include "lastmove/input/decoding.hpp"
#include "lastmove/input/position_file.hpp"
#include "lastmove/support/words.hpp"

namespace lastmove::test {
namespace {

const Limits brief{.seconds = 0.02, .memory = 64 * megabyte, .threads = 1};

/// With no wait for the disk.
class BytesInFile {
 public:
  explicit BytesInFile(std::string_view bytes) { std::ofstream(path, std::ios::binary) << bytes; }
  BytesInFile(const BytesInFile&) = delete;
  BytesInFile& operator=(const BytesInFile&) = delete;
  ~BytesInFile() { unlink(path.c_str()); }

  const std::string path = std::filesystem::temp_directory_path() / ("lastmove-fuzz-" + std::to_string(getpid()));
};

void require_same(const std::string& printed, const std::string& printed_again) {
  if (printed != printed_again) throw std::logic_error(printed + " reads back as " + printed_again);
}

template <void (*Read)(std::string_view)>
bool accepts(std::string_view bytes) {
  try {
    Read(bytes);
    return true;
  } catch (const Error&) {
    return false;
  } catch (const Stopped&) {
    return false;
  }
}

void read_notation(std::string_view text) {
  Budget budget(brief);
  const Variables numbers{{"n", 3}};
  Notes notes;
  const std::string printed = read_position(text, budget, {.numbers = &numbers, .notes = &notes}).text();
  try {
    Budget again(brief);
    const std::string second = read_position(printed, again).text();
    // A value is read back as a game tree, whose own text may differ; from then on it may not.
    require_same(second, read_position(second, again).text());
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::input) throw std::logic_error(printed + " does not read back: " + error.what());
  }
}

/// The first line is the game.
void read_file_of_positions(std::string_view bytes) {
  const std::size_t end = std::min(bytes.find('\n'), bytes.size());
  // The last three layouts are for graphs alone.
  const std::size_t rare = bytes.size() % 31;
  const auto layout = static_cast<FileLayout>(rare < 3 ? 4 + rare : bytes.size() % 4);
  Budget budget(brief);
  read_positions({decoded(std::string(bytes.substr(end))), bytes.substr(0, end), layout}, [&](FilePosition position) {
    Request{.position = position.text, .first_line = position.line}.question(budget, &position.notes);
  });
}

/// What is accepted is also played, since the derivations and the tables are as exposed as the parser.
void read_rules(std::string_view text) {
  const SharedRules rules = std::make_shared<const RuleFile>(text);
  for (const CatalogEntry& game : rules->own_games().first(std::min<std::size_t>(rules->own_games().size(), 2))) {
    const bool is_board = game.about.data == DataShape::boards;
    const std::string name(game.about.name);
    const std::string position = is_board                                 ? name + "('x.o.|..#.')"
                                 : game.about.examples[0] == name + "(5)" ? name + "(99)"
                                                                          : std::string(game.about.examples[0]);
    const auto play = text.size() % 2 == 0 ? Convention::normal : Convention::misere;
    for (const Command command : {Command::moves, Command::solve})
      respond({.command = command, .position = position, .rules = rules, .play = play, .limits = brief}, Format::text);
  }
}

void read_record(std::string_view text) {
  const HexRecord record = HexRecord::read(text);
  require_same(Hex::text(record.turn_at().board), Hex::text(HexRecord::read(record.text()).turn_at().board));
  record.turn_at({.variation = {2}, .move_number = 2});
}

void read_gtp(std::string_view text) {
  GtpEngine engine(Convention::normal, {.seconds = 0.001, .memory = brief.memory, .threads = 1});
  engine.answer("boardsize 4");
  const std::atomic<bool> no_search = true;
  for (const std::string_view line : split(text, "\n")) engine.answer(line, {.interrupt = &no_search});
}

void read_test_file(std::string_view text) {
  int left = 8;
  check_mcgs_file(text, brief, {}, [&](const CheckedQuery& query) {
    if (query.text().empty() || query.json().empty()) throw std::logic_error("an empty report");
    if (--left == 0) throw Stopped(Stop::size);
  });
}

void read_saved_game(std::string_view text) {
  Budget budget(brief);
  const std::string saved = SavedGame::read(text, budget).text();
  require_same(saved, SavedGame::read(saved, budget).text());
}

/// The checksum is put right and the file's own question is asked, so that the bytes reach the tables.
void read_checkpoint(std::string_view bytes) {
  std::string whole(bytes.substr(0, bytes.size() - std::min<std::size_t>(bytes.size(), 4)));
  boost::crc_32_type checksum;
  checksum.process_bytes(whole.data(), whole.size());
  for (unsigned shift = 0; shift < 32; shift += 8) whole += static_cast<char>(checksum.checksum() >> shift);
  const BytesInFile file(whole);

  const auto has = [&](std::string_view text) { return whole.find(text) != std::string::npos; };
  Request request{.position = "nim(1)", .to = 3000, .checkpoint = file.path, .limits = brief};
  for (const char* position :
       {"cram(5,7)", "cram(4,8)", "atropos(7)", "domineering(7,9)", "domineering(4,5)", R"(hex(6, black="a2"))",
        R"(impartial(clobber("xoxo|oxox|xoxo|ox..")))", "chomp(4,6) + cram(3,5)", R"(clobber("xoxo|oxox|xoxo|oxox"))",
        R"(clobber("xoxo|oxox|xoxo|ox..") + ^)", R"(clobber("xoxo|oxox"))", R"(octal("0.6",n))"}) {
    if (has(position + std::string(" under"))) request.position = position;
  }
  request.play = has("under misere") ? Convention::misere : Convention::normal;
  request.command = has("octal(") ? Command::sequence : has("forms") || has("shapes") ? Command::value : Command::solve;
  respond(request, Format::json);
}

void read_certificate(std::string_view text) {
  const BytesInFile file(text);
  if (respond({.command = Command::verify, .certificate = file.path, .limits = brief}, Format::text).is_rejection)
    throw input_error("rejected");
}

}  // namespace

const std::map<std::string, Parser>& parsers() {
  static const std::map<std::string, Parser> all{
      {"notation", accepts<read_notation>},
      {"positions", accepts<read_file_of_positions>},
      {"rules", accepts<read_rules>},
      {"sgf", accepts<read_record>},
      {"gtp", accepts<read_gtp>},
      {"mcgs", accepts<read_test_file>},
      {"saved-game", accepts<read_saved_game>},
      {"checkpoint", accepts<read_checkpoint>},
      {"certificate", accepts<read_certificate>},
  };
  return all;
}

}  // namespace lastmove::test
