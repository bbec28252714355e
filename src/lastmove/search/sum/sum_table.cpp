#include "lastmove/search/sum/sum_table.hpp"

#include <charconv>
#include <numeric>

#include "lastmove/search/sum/misere_forms.hpp"
#include "lastmove/theory/misere/form_coding.hpp"

namespace lastmove {

void SumTable::write(Encoder& out, std::uint32_t least_cost) const {
  MisereForms::with(budget_, [&](const MisereForms& store) {
    misere::FormEncoder forms(store.forms, out);
    write_entries(out, least_cost, [&](Key key) {
      std::vector<misere::Form> handles;
      // No other text comes before a handle's.
      while (key.size() > 2 && key[0] == '+' && key[1] == handle_mark) {
        std::uint32_t handle = 0;
        const char* end = std::from_chars(key.data() + 2, key.data() + key.size(), handle).ptr;
        key.remove_prefix(static_cast<std::size_t>(end - key.data()));
        handles.push_back(static_cast<misere::Form>(handle));
      }
      out.number(handles.size());
      for (const misere::Form handle : handles) forms.write(handle);
      out.text(key);
    });
  });
}

void SumTable::load(Decoder& in) {
  MisereForms::with(budget_, [&](MisereForms& store) {
    misere::FormDecoder forms(store.forms, in);
    read_entries(in, [&] {
      std::vector<std::string> parts;
      for (std::uint64_t left = in.number(); left > 0; --left) parts.push_back("+" + handle_text(forms.read()));
      std::sort(parts.begin(), parts.end());
      return std::accumulate(parts.begin(), parts.end(), std::string()) + in.text();
    });
  });
}

}  // namespace lastmove
