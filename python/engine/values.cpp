// All of Python's values are in one store, so equal values have equal forms. The GIL is its only lock: work that
// outlasts a moment starts again in a store of its own, without the GIL, and its result is copied back.
#include "values.hpp"

#include <list>
#include <map>
#include <pybind11/stl.h>

#include <fmt/format.h>

#include "calls.hpp"
#include "lastmove/analysis/analysis.hpp"
#include "lastmove/api/json_answers.hpp"
#include "lastmove/games/reading/functions.hpp"
#include "lastmove/rules/compound/literals.hpp"
#include "lastmove/rules/compound/star.hpp"
#include "lastmove/search/retrograde/loopy_values.hpp"
#include "lastmove/support/words.hpp"
#include "lastmove/theory/partizan/printing.hpp"

namespace lastmove::python {
namespace {

/// `Forms` never frees a form, so once most of the store may be unused, the held forms move to a new one.
struct Store {
  static constexpr std::size_t slack = 16 * megabyte;

  /// Every form that is not in `held` becomes invalid.
  void compact_if_due() {
    if (forms->bytes() < due_at) return;
    auto fresh = std::make_unique<Forms>(budget);
    std::map<Form, Form> copies;
    for (const Form form : held) {
      if (!copies.contains(form)) copies.emplace(form, fresh->imported(*forms, form));
    }
    for (Form& form : held) form = copies.at(form);
    forms = std::move(fresh);
    hashes = {};
    due_at = slack + 2 * forms->bytes() + 32 * held.size();
  }

  /// Of the value alone, so that it outlasts compaction.
  std::uint64_t hash_of(Form form) {
    if (const NumberUpStar* closed = forms->as_number_up_star(form)) return NumberUpStar::Hash{}(*closed);
    if (const auto found = hashes.find(form); found != hashes.end()) return found->second;
    std::uint64_t hash = 0;
    for (const Player player : both_players) {
      for (const Form option : forms->options(form, player)) {
        const std::uint64_t term = (hash_of(option) + 1) * 0x9E3779B97F4A7C15U + index_of(player);
        hash += (term ^ term >> 29U) * 0xBF58476D1CE4E5B9U;
      }
    }
    return hashes[form] = hash ^ hash >> 32U;
  }

  /// Only its clock matters: a limit on the whole session's memory would fail a sum for what came before it.
  Budget budget{{.memory = std::numeric_limits<std::size_t>::max()}};
  std::unique_ptr<Forms> forms = std::make_unique<Forms>(budget);
  std::list<Form> held;
  tsl::robin_map<Form, std::uint64_t> hashes;
  std::size_t due_at = slack;
};

/// Never destroyed, since a value may outlive the module.
Store& store() {
  static auto* const only = new Store;
  return *only;
}

/// Keeps a form through compaction. Any call into Python may let another thread compact, so no bare `Form` of the store
/// may be kept across one.
class HeldForm {
 public:
  explicit HeldForm(Form form) : place_(store().held.insert(store().held.end(), form)) {}
  HeldForm(const HeldForm&) = delete;
  HeldForm& operator=(const HeldForm&) = delete;
  ~HeldForm() { store().held.erase(place_); }

  Form operator*() const { return *place_; }
  const NumberUpStar* closed() const { return store().forms->as_number_up_star(*place_); }

 private:
  std::list<Form>::iterator place_;
};

using Held = std::unique_ptr<HeldForm>;

/// What work found in `forms`, in a shape that outlives them.
Held kept(Forms& forms, Form form) { return std::make_unique<HeldForm>(store().forms->imported(forms, form)); }
bool kept(Forms& /*forms*/, bool answer) { return answer; }
std::string kept(Forms& /*forms*/, std::string text) { return text; }
std::vector<Held> kept(Forms& forms, const FormList& list) {
  std::vector<Held> all;
  for (const Form form : list) all.push_back(kept(forms, form));
  return all;
}

Held closed_form(const NumberUpStar& value) {
  store().compact_if_due();
  return std::make_unique<HeldForm>(store().forms->of(value));
}

/// How Python hears that the budget ran out: arithmetic is refused, and a question is left incomplete.
enum class OnStop : std::uint8_t { refuse, incomplete };

[[noreturn]] void raise_stop(Stop stop, OnStop on_stop) {
  if (stop == Stop::size) throw too_large_for_a_value();
  if (on_stop == OnStop::refuse) {
    throw limit_error(fmt::format("{} while a value was being worked out",
                                  stop == Stop::memory ? "the memory ran out" : "the work was interrupted"));
  }
  const py::object kind = py::module_::import("lastmove.errors").attr("Incomplete");
  PyErr_SetObject(kind.ptr(), kind(name_of(stop)).ptr());
  throw py::error_already_set();
}

/// Runs `work` on copies of the operands, in a store of its own and without the GIL.
auto computed_apart(const Limits& limits, OnStop on_stop, const auto& work, const auto&... operands) {
  const Listening listening;
  // Ctrl-C may have come before anything listened for it.
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  Budget budget(limits, listening.watcher());
  Forms forms(budget);
  try {
    const std::array<Form, sizeof...(operands)> given{forms.imported(*store().forms, *operands)...};
    auto result = released([&](const Watcher& /*watcher*/) { return work(forms, given, budget); });
    store().compact_if_due();
    return kept(forms, std::move(result));
  } catch (const Stopped& stopped) {
    raise_stop(stopped.reason, on_stop);
  }
}

using Operands = std::span<const Form>;

template <OnStop on_stop = OnStop::refuse>
auto computed(const auto& work, const auto&... operands) {
  // About as long as Python lets one thread run.
  constexpr double moment = 0.005;
  Store& shared = store();
  shared.compact_if_due();
  try {
    const Deadline deadline(shared.budget.clock, moment);
    return kept(*shared.forms, work(*shared.forms, std::array{*operands...}));
  } catch (const Stopped& stopped) {
    if (stopped.reason != Stop::time) raise_stop(stopped.reason, on_stop);
  }
  return computed_apart(
      Limits::of_this_machine(), on_stop,
      [&](Forms& forms, Operands given, Budget& /*budget*/) { return work(forms, given); }, operands...);
}

Integer integer_from(const py::int_& number) {
  int overflow = 0;
  const long long small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  if (overflow == 0) return small;
  const auto length = number.attr("bit_length")().cast<std::size_t>() / 8 + 1;
  const auto text = number.attr("__abs__")().attr("to_bytes")(length, "big").cast<std::string>();
  const std::vector<unsigned char> bytes(text.begin(), text.end());
  Integer size;
  import_bits(size, bytes.begin(), bytes.end());
  return overflow * size;
}

py::object python_integer(const Integer& number) {
  if (abs(number) <= std::numeric_limits<long long>::max()) return py::int_(number.convert_to<long long>());
  std::vector<unsigned char> bytes;
  export_bits(number, std::back_inserter(bytes), 8);
  const py::object size =
      py::type::of(py::int_())
          .attr("from_bytes")(py::bytes(reinterpret_cast<const char*>(bytes.data()), bytes.size()), "big");
  return number < 0 ? -size : size;
}

Held number_from(const py::int_& numerator, const py::int_& denominator) {
  const Integer power = integer_from(denominator);
  if (power <= 0 || lsb(power) != msb(power))
    throw input_error("a game's number must have a power of 2 as its denominator");
  return closed_form({Dyadic(integer_from(numerator), static_cast<unsigned>(lsb(power)))});
}

/// An integer, a numerator and a denominator, or a form that is not a number.
py::object result_of(Held form) {
  if (!store().forms->is_number(**form)) return py::cast(std::move(form));
  const Dyadic number = form->closed()->number;
  if (number.is_integer()) return python_integer(number.numerator());
  return py::make_tuple(python_integer(number.numerator()), python_integer(Integer(1) << number.exponent()));
}

py::list options_of(const HeldForm& form, const std::string& side) {
  const Player player = read_player(side);
  const auto sorted = [&](Forms& forms, Operands given) -> FormList {
    return options_in_order(forms, given[0], player);
  };
  py::list results;
  for (Held& option : computed(sorted, form)) results.append(result_of(std::move(option)));
  return results;
}

/// A nimber is impartial. Any other value gets a store of its own, since searches read it without the GIL.
Game game_of(const HeldForm& form) {
  const NumberUpStar* closed = form.closed();
  if (closed != nullptr && closed->number == 0 && closed->ups == 0) return star(closed->star);
  const auto own = std::make_shared<SharedForms>(store().budget);
  own->forms.leave_budget();
  return {Canonical{{}, own}, own->forms.imported(*store().forms, *form)};
}

py::object value_of(const std::string& json, const Game& game) {
  const auto search = [&](Forms& forms, Operands /*none*/, Budget& budget) {
    try {
      if (const std::optional<Form> form = LoopySearch(forms, budget).of(game).as_short()) return *form;
      throw input_error("no game that ends has this position's value; sides() gives it");
    } catch (const std::bad_alloc&) {
      throw Stopped(Stop::memory);
    }
  };
  return result_of(computed_apart(request_from(json).limits, OnStop::incomplete, search));
}

void define_operation(py::class_<HeldForm>& type, std::string_view name, std::size_t arity,
                      Form (*apply)(Forms&, Operands)) {
  const std::string own(name);
  if (arity == 1) {
    type.def(own.c_str(), [apply](const HeldForm& a) { return result_of(computed(apply, a)); });
  } else {
    type.def(own.c_str(), [apply](const HeldForm& a, const HeldForm& b) { return result_of(computed(apply, a, b)); });
  }
}

}  // namespace

void define_values(py::module_& module) {
  py::class_<HeldForm> type(module, "Form");
  type.def(py::init(&number_from))
      .def("text",
           [](const HeldForm& form) {
             return computed([](Forms& forms, Operands given) { return text_of(forms, given[0]); }, form);
           })
      .def("hash", [](const HeldForm& form) { return store().hash_of(*form); })
      .def("game", game_of)
      .def("is_number_up_star", [](const HeldForm& form) { return form.closed() != nullptr; })
      .def("equals", [](const HeldForm& a, const HeldForm& b) { return *a == *b; })
      .def("is_at_most",
           [](const HeldForm& a, const HeldForm& b) {
             return computed<OnStop::incomplete>(
                 [](Forms& forms, Operands given) { return forms.is_at_most(given[0], given[1]); }, a, b);
           })
      .def("options", options_of);
  define_operation(type, "plus", 2, [](Forms& forms, Operands given) { return forms.sum(given[0], given[1]); });
  define_operation(type, "minus", 2, [](Forms& forms, Operands given) { return forms.difference(given[0], given[1]); });
  define_operation(type, "negative", 1, [](Forms& forms, Operands given) { return forms.negative(given[0]); });
  for (const ValueFunction& function : value_functions()) {
    const auto* work = std::get_if<ValueFunction::OnForms>(&function.work);
    if (work != nullptr && !function.takes(3))
      define_operation(type, function.name(), function.takes(1) ? 1 : 2, *work);
  }

  module.def("value_of", value_of).def("up_star", [](const py::int_& ups, const py::int_& star) {
    return result_of(closed_form({0, integer_from(ups), integer_from(star)}));
  });
}

}  // namespace lastmove::python
