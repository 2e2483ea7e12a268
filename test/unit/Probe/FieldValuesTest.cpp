#include "Probe/Core/FieldValues.h"

#include <gtest/gtest.h>

namespace guimut::probe {
namespace {

using Texts = std::vector<std::string>;

Field fieldWith(std::string Field::*member, const std::string &text) {
  Field field;
  field.*member = text;
  return field;
}

TEST(FieldValues, FollowANameOrAPlaceholder) {
  EXPECT_EQ(valuesFor({}), Texts{"Test42"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::name, "serverPort")), Texts{"8080"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::name, "port2")), Texts{"8080"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::name, "&Search:")), (Texts{"e", "Test42"}));
  EXPECT_EQ(valuesFor(fieldWith(&Field::name, "report")), Texts{"Test42"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::name, "E-&mail:")), Texts{"test@example.org"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::placeholder, "A code (e.g. AB 12)")), Texts{"AB 12"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::placeholder, "DD.MM.YYYY")), Texts{"03.02.2001"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::placeholder, "Comment")), Texts{"Test42"});
  EXPECT_EQ(valuesFor(fieldWith(&Field::placeholder, "e.g.")), Texts{"Test42"});
}

TEST(FieldValues, FillAMaskAndStopShortOfIt) {
  EXPECT_EQ(valuesFor(fieldWith(&Field::mask, ">AA-\\A99;_")), (Texts{"AA11", "A"}));
}

TEST(FieldValues, GoToTheEndsOfARangeAndPastThem) {
  Field field;
  field.range = findRange([](double number) { return number >= 1990 && number <= 2030; });
  field.validate = [](const std::string &text) {
    return text.size() == 4 && text >= "1990" && text <= "2030" ? Field::Valid : Field::Unfinished;
  };
  EXPECT_EQ(valuesFor(field), (Texts{"2010", "1989", "2031", "1990", "2030"}));
  field = {};
  field.range = {0, 2e9};
  EXPECT_EQ(valuesFor(field), (Texts{"42", "-1", "0"}));
  field = {};
  field.longest = 3;
  EXPECT_EQ(valuesFor(field), (Texts{"Tes", "xxxx"}));
}

TEST(FieldValues, GrowUntilAValidatorIsContent) {
  // Any letters, and then "=" and two digits.
  Field field;
  field.validate = [](const std::string &text) {
    const size_t sign = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
    if (sign == text.npos)
      return Field::Unfinished;
    if (sign == 0 || text[sign] != '=' || text.size() > sign + 3 ||
        text.find_first_not_of("0123456789", sign + 1) != text.npos)
      return Field::Invalid;
    return text.size() == sign + 3 ? Field::Valid : Field::Unfinished;
  };
  const std::string text = valuesFor(field).front();
  EXPECT_EQ(field.validate(text), Field::Valid) << text;
  EXPECT_EQ(text.size(), 4U);
}

} // namespace
} // namespace guimut::probe
