// The twelve method-level operators of MuJava, for C++. Their effects need no toolkit, so they are
// all in none.h.
#pragma once

#include "Operator.h"

#include "llvm/ADT/STLExtras.h"

namespace guimut::operators {

using Variants = std::vector<Variant>;

/// One of a family of operators, any of which may stand for another.
struct Member {
  const char *name;
  std::string token;
  const char *needs = nullptr;
};
using Family = std::vector<Member>;

inline Family arithmetic() {
  return {{"add", "+"}, {"sub", "-"}, {"mul", "*"}, {"div", "/"}, {"rem", "%", trait::integral}};
}
inline Family bitwise() { return {{"and", "&"}, {"or", "|"}, {"xor", "^"}}; }
inline Family shifts() { return {{"shl", "<<"}, {"shr", ">>"}}; }
inline Family steps() { return {{"up", "++"}, {"down", "--"}}; }
inline Family connectives() { return {{"and", "&&"}, {"or", "||"}}; }
inline Family relations() {
  return {{"eq", "=="},
          {"ne", "!="},
          {"lt", "<", trait::ordered},
          {"le", "<=", trait::ordered},
          {"gt", ">", trait::ordered},
          {"ge", ">=", trait::ordered}};
}

/// `ending` makes compound assignments of the tokens.
inline Variants replace(const Site &site, std::initializer_list<Family> families,
                        const std::string &ending = "") {
  Variants variants;
  auto isOriginal = [&](const Member &member) { return member.token + ending == site.operation; };
  for (const Family &family : families)
    for (const Member &member : family)
      if (llvm::any_of(family, isOriginal) && !isOriginal(member) &&
          (!member.needs || site.has(member.needs)))
        variants.push_back({member.name, "replace " + site.operation + " with " + member.token +
                                             ending + " in {}"});
  return variants;
}

inline Variants insertArithmetic(const Site &site) {
  if (site.operation != operation::read)
    return {};
  if (!site.has(trait::modifiable))
    return {{"neg", "read -{}"}};
  return {{"neg", "read -{}"},
          {"preup", "read ++{}"},
          {"predown", "read --{}"},
          {"postup", "read {}++"},
          {"postdown", "read {}--"}};
}

inline Variants deleteArithmetic(const Site &site) {
  if (site.operation == operation::minus)
    return {{"neg", "drop the sign of {}"}};
  if (site.operation == "++" || site.operation == "--")
    return {{"stay", "drop the " + site.operation + " of {}"}};
  return {};
}

inline Variants onlyIf(bool applies, Variant variant) {
  return applies ? Variants{std::move(variant)} : Variants();
}

constexpr Operator classicOperator(int rank, std::string_view acronym, std::string_view name,
                                   Variants (*variants)(const Site &)) {
  return {.acronym = acronym,
          .name = name,
          .rank = rank,
          .kind = OperatorClass::Classic,
          .harm = Harm::WrongValue,
          .role = Role::Computation,
          .description = "",
          .variants = variants};
}

inline constexpr Operator aor =
    classicOperator(1000, "AOR", "Arithmetic operator replacement",
                    [](const Site &site) { return replace(site, {arithmetic(), steps()}); });
inline constexpr Operator aoi =
    classicOperator(1010, "AOI", "Arithmetic operator insertion", insertArithmetic);
inline constexpr Operator aod =
    classicOperator(1020, "AOD", "Arithmetic operator deletion", deleteArithmetic);
inline constexpr Operator ror =
    classicOperator(1030, "ROR", "Relational operator replacement",
                    [](const Site &site) { return replace(site, {relations()}); });
inline constexpr Operator cor =
    classicOperator(1040, "COR", "Conditional operator replacement",
                    [](const Site &site) { return replace(site, {connectives()}); });
inline constexpr Operator coi =
    classicOperator(1050, "COI", "Conditional operator insertion", [](const Site &site) {
      return onlyIf(site.operation == operation::condition, {"not", "negate {}"});
    });
inline constexpr Operator cod =
    classicOperator(1060, "COD", "Conditional operator deletion", [](const Site &site) {
      return onlyIf(site.operation == "!", {"not", "drop the ! of {}"});
    });
inline constexpr Operator sor =
    classicOperator(1070, "SOR", "Shift operator replacement",
                    [](const Site &site) { return replace(site, {shifts()}); });
inline constexpr Operator lor =
    classicOperator(1080, "LOR", "Logical operator replacement",
                    [](const Site &site) { return replace(site, {bitwise()}); });
inline constexpr Operator loi =
    classicOperator(1090, "LOI", "Logical operator insertion", [](const Site &site) {
      return onlyIf(site.operation == operation::read && site.has(trait::integral),
                    {"inv", "read ~{}"});
    });
inline constexpr Operator lod =
    classicOperator(1100, "LOD", "Logical operator deletion", [](const Site &site) {
      return onlyIf(site.operation == "~", {"inv", "drop the ~ of {}"});
    });
inline constexpr Operator asr =
    classicOperator(1110, "ASR", "Assignment operator replacement", [](const Site &site) {
      return replace(site, {arithmetic(), bitwise(), shifts()}, "=");
    });

} // namespace guimut::operators
