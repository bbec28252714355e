// Which fields of a request go together.
#include "lastmove/analysis/analysis.hpp"
#include "lastmove/api/request.hpp"
#include "lastmove/support/files/files.hpp"

namespace lastmove {
namespace {

void check_files(const Request& request) {
  const bool solves = request.command == Command::solve;
  if (request.certificate && !solves && request.command != Command::value && request.command != Command::compare &&
      request.command != Command::verify)
    throw input_error("only solve, value and compare write a certificate");
  if (request.strategy && !request.certificate) throw input_error("a strategy needs a certificate file");
  if (request.checkpoint && !solves && request.command != Command::value && request.command != Command::sequence &&
      request.command != Command::quotient)
    throw input_error("only solve, value, sequence and quotient take a checkpoint");
  if (request.checkpoint_interval && !request.checkpoint)
    throw input_error("an interval between checkpoints needs a checkpoint file");
  if (request.certificate && request.certificate->empty()) throw input_error("a certificate needs the name of a file");
  if (request.certificate && request.checkpoint && is_same_file(*request.certificate, *request.checkpoint))
    throw input_error("the certificate and the checkpoint need a file each");
}

void check_flags(const Request& request) {
  const bool solves = request.command == Command::solve;
  if (request.players != 2 && !solves) throw input_error("only solve takes a number of players");
  const bool is_sheet = request.command == Command::worksheet;
  if (((request.tree && !is_sheet) || request.thermograph) && request.command != Command::draw)
    throw input_error("only draw takes a tree or a thermograph");
  if (!request.positions.empty() && !is_sheet && request.command != Command::draw)
    throw input_error("only draw and worksheet take several positions");
  if ((request.puzzles || request.asks_values) && !is_sheet)
    throw input_error("only worksheet sets puzzles, or asks for values");
  const bool has_formula = request.where || request.max || request.min || request.sum;
  if ((has_formula || request.count || request.limit || request.search) && request.command != Command::find)
    throw input_error("only find takes formulas, a count, a limit or a search");
  if (request.length && !solves) throw input_error("only solve gives a length");
  if (request.explain && !solves && request.command != Command::value && request.command != Command::compare)
    throw input_error("only solve, value and compare explain");
}

}  // namespace

void validate(const Request& request) {
  check_flags(request);
  check_files(request);
  validate(request.limits);
  validate_players(request.players);
}

}  // namespace lastmove
