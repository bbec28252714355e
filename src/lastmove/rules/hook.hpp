// `hook<function>` puts a function of a ruleset's own types into a facet.
//
// The function takes the state, or the rules and the state, or the `Game`; and then the entry's other arguments. It
// may take the ruleset's own type of move. It may take `NormalPlay` or `MiserePlay` in place of a `Convention`, and is
// then never called under the other.
#pragma once

#include "lastmove/rules/game.hpp"

namespace lastmove {

template <auto Function>
class Hook {
 public:
  template <class Answer, class... Arguments>
  constexpr operator Entry<Answer, Arguments...>() const {
    return [](const Game& game, Arguments... arguments) { return call<Answer>(Function, game, arguments...); };
  }

 private:
  template <class T>
  static constexpr bool is_tag = std::is_same_v<T, NormalPlay> || std::is_same_v<T, MiserePlay>;

  template <class Answer, class Own, class First, class... Rest, class... Arguments>
  static Answer call(Own (*function)(First, Rest...), const Game& game, Arguments&... arguments) {
    if constexpr (sizeof...(Rest) == sizeof...(Arguments)) {
      return call_with<Answer, First, Rest...>(function, game, arguments...);
    } else {
      return call_with<Answer, First, Rest...>(function, game, game, arguments...);
    }
  }

  template <class Answer, class... Parameters>
  static Answer call_with(const auto& function, auto&... arguments) {
    if (!(suits<Parameters>(arguments) && ...)) return Answer();
    return function(converted<std::remove_cvref_t<Parameters>>(arguments)...);
  }

  template <class Wanted, class Given>
  static bool suits([[maybe_unused]] const Given& given) {
    if constexpr (is_tag<Wanted> && std::is_same_v<Given, Convention>) return given == Convention(Wanted());
    return true;
  }

  template <class Wanted, class Given>
  static decltype(auto) converted([[maybe_unused]] Given& given) {
    if constexpr (std::is_same_v<Wanted, std::remove_const_t<Given>>) {
      return given;
    } else if constexpr (is_tag<Wanted>) {
      return Wanted();
    } else if constexpr (std::is_same_v<Given, const Game>) {
      return given.template get<Wanted>();
    } else {
      return std::any_cast<const Wanted&>(given);
    }
  }
};

template <auto Function>
inline constexpr Hook<Function> hook{};

}  // namespace lastmove
