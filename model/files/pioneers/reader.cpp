#include "model/files/pioneers/grid_reader.h"
#include "model/files/pioneers/pioneers.h"
#include "model/files/pioneers/vocabulary.h"

#include <QRegularExpression>

#include <set>

namespace tilewright::files::pioneers {
namespace {

/// The keywords that are not settings. Pioneers itself ignores the last two.
enum class Keyword { Title, Description, Players, Target, IslandBonus, Chits, Map, NoSetup, Variant, NewRule };

constexpr auto wordsFor(Keyword) {
    return std::to_array<Word>({{"title"},
                                {"desc"},
                                {"num-players"},
                                {"victory-points"},
                                {"island-discovery-bonus"},
                                {"chits"},
                                {"map"},
                                {"nosetup"},
                                {"variant"},
                                {"new-rule"}});
}

struct Statement {
    std::string keyword;
    QString value;
    LineAndColumn position;

    int number(const QString& text, Range range) const {
        bool isNumber = false;
        const int parsed = text.toInt(&isNumber);
        if (!isNumber || !range.contains(parsed)) {
            throw Malformed{position, Text("\"{}\" takes whole numbers from {} to {}, not \"{}\"", keyword,
                                           range.lowest, range.highest, text.left(20).toStdString())};
        }
        return parsed;
    }

    /// As in Pioneers, a remark may follow it.
    int number(Range range) const { return number(value.simplified().section(' ', 0, 0), range); }

    bool hasRemark() const {
        static const QRegularExpression noPartOfANumber(R"([^-+\d\s,;])");
        return value.contains(noPartOfANumber);
    }

    std::vector<int> numbers() const {
        static const QRegularExpression separators(R"([\s,;]+)");
        std::vector<int> all;
        for (const QString& item : value.section('#', 0, 0).split(separators, Qt::SkipEmptyParts)) {
            all.push_back(number(item, limits::number));
        }
        if (all.empty()) {
            throw Malformed{position, Text("\"{}\" needs at least one number", keyword)};
        }
        return all;
    }
};

class Reader {
public:
    ScenarioFile read(const QString& text) && {
        if (text.trimmed().isEmpty()) {
            throw Malformed{{1, 1}, Text("the file is empty")};
        }
        for (const Setting& setting : settings) {
            scenario_.options.setValue(*setting.option, setting.absent);
        }
        source_.place({}, {1, 1});
        for (const QStringView line : QStringView(text).chopped(text.endsWith('\n') ? 1 : 0).tokenize(u'\n')) {
            ++line_;
            readLine(line);
        }
        finish();
        source_.keepUnread({std::move(unread_)});
        return {std::move(scenario_), std::move(source_)};
    }

private:
    void readLine(QStringView line) {
        const QStringView content = line.trimmed();
        if (inMap_) {
            inMap_ = content != u".";
            if (inMap_) {
                grid_.readRow(line.toString(), line_);
            }
        } else if (content.startsWith('#')) {
            comments_ += content.toString().toStdString() + '\n';
        } else if (!content.isEmpty()) {
            const auto end = std::ranges::find_if(content, [](QChar sign) { return !sign.isLetter() && sign != '-'; });
            const QStringView keyword = content.left(std::max<qsizetype>(end - content.begin(), 1));
            obey({folded(keyword.left(40).toString().toStdString()),
                  content.mid(keyword.size()).trimmed().toString(),
                  {line_, static_cast<int>(content.begin() - line.begin()) + 1}});
        }
    }

    /// Pioneers passes over obsolete lines, remarks, and all but the last of most keywords.
    void noteWhatIsPassedOver(const Statement& statement) {
        const std::optional<Keyword> keyword = parseWord<Keyword>(statement.keyword);
        if (keyword == Keyword::Variant || keyword == Keyword::NewRule) {
            unread_.emplace_back("line {}, \"{}\", which Pioneers ignores too", statement.position.line,
                                 statement.keyword);
            return;
        }
        if (keyword != Keyword::Title && keyword != Keyword::Description && statement.hasRemark()) {
            unread_.emplace_back("the remark on line {}", statement.position.line);
        }
        if (keyword != Keyword::Description && keyword != Keyword::NoSetup) {
            const auto [earlier, isFirst] = latest_.try_emplace(statement.keyword, statement);
            if (!isFirst && earlier->second.value != statement.value) {
                unread_.emplace_back("line {}, \"{}\", which a later one replaces", earlier->second.position.line,
                                     statement.keyword);
            }
            earlier->second = statement;
        }
    }

    void obey(const Statement& statement) {
        noteWhatIsPassedOver(statement);
        if (const auto keyword = parseWord<Keyword>(statement.keyword)) {
            seen_.insert(*keyword);
            obey(*keyword, statement);
            return;
        }
        const auto* setting = std::ranges::find(settings, statement.keyword, &Setting::keyword);
        if (setting == settings.end()) {
            std::vector<std::string_view> known;
            std::ranges::transform(settings, std::back_inserter(known), &Setting::keyword);
            std::ranges::transform(words<Keyword>, std::back_inserter(known), &Word::key);
            throw Malformed{statement.position, Text("\"{}\" is not a keyword of Pioneers; the nearest is \"{}\"",
                                                     statement.keyword, nearestWord(known, statement.keyword))};
        }
        const OptionSpec& option = *setting->option;
        scenario_.options.setValue(option, option.kind == OptionKind::Switch ? 1 : statement.number(option.range));
        source_.place(ItemPath("options") / keyOf(catan::Module::Base) / option.key, statement.position);
    }

    void obey(Keyword keyword, const Statement& statement) {
        switch (keyword) {
        case Keyword::Title:
            scenario_.about.title = statement.value.toStdString();
            break;
        case Keyword::Description:
            description_ << statement.value;
            break;
        case Keyword::Players:
            scenario_.players.fewest = scenario_.players.most = statement.number(limits::players);
            source_.place(ItemPath("players"), statement.position);
            break;
        case Keyword::Target:
            scenario_.victoryPoints = statement.number({1, limits::count.highest});
            source_.place(ItemPath("victory_points"), statement.position);
            break;
        case Keyword::IslandBonus:
            scenario_.islandBonus = statement.numbers();
            break;
        case Keyword::Chits:
            chits_ = statement.numbers();
            chitsAt_ = statement.position;
            break;
        case Keyword::Map:
            openMap(statement.position);
            break;
        case Keyword::NoSetup:
            bar(statement);
            break;
        case Keyword::Variant:
        case Keyword::NewRule:
            break;
        }
    }

    void openMap(LineAndColumn position) {
        if (mapLine_ > 0) {
            throw Malformed{position, Text("the file already has a map, on line {}", mapLine_)};
        }
        inMap_ = true;
        mapLine_ = line_;
        source_.place(ItemPath("hexes"), position);
    }

    void bar(const Statement& statement) {
        const std::vector<int> parts = statement.numbers();
        if (parts.size() != 3 || !limits::coordinate.contains(parts[0]) || !limits::coordinate.contains(parts[1]) ||
            !Range{0, 5}.contains(parts[2])) {
            throw Malformed{statement.position, Text("\"nosetup\" takes a column, a row and a corner from 0 to 5")};
        }
        const catan::Corner corner{{parts[0], parts[1]}, fromDirection<catan::CornerName>(parts[2])};
        if (barred_.insert(corner).second) {
            scenario_.noStart.push_back(corner);
            source_.place(ItemPath("no_start") / itemName(corner), statement.position);
        }
    }

    void requireKeywords() {
        if (inMap_) {
            throw Malformed{{line_, 1}, Text("the file is cut off: the map from line {} has no closing dot", mapLine_)};
        }
        if (mapLine_ == 0) {
            throw Malformed{{line_, 1}, Text("the file ends without a \"map\"; it may be cut off")};
        }
        if (chits_.empty()) {
            throw Malformed{{mapLine_, 1}, Text("the map has no numbers: the line \"chits\" is missing")};
        }
        for (const Keyword keyword : EnumSet{Keyword::Title, Keyword::Players, Keyword::Target} - seen_) {
            source_.remark({doubtful, Text("The line \"{}\" is missing", keyOf(keyword)), {1, 1}});
        }
    }

    void finish() {
        requireKeywords();
        grid_.deal(chits_, chitsAt_);
        scenario_.about.description = description_.join('\n').trimmed().toStdString();
        source_.keepHeadComment(comments_);
        Options& options = scenario_.options;
        if (options[catan::seafarers::ships] > 0 || options[catan::seafarers::pirate] || scenario_.pirate) {
            scenario_.modules.insert(catan::Module::Seafarers);
        } else {
            for (const OptionSpec* option : factsOf(catan::Module::Seafarers).options) {
                options.setValue(*option, option->fallback);
            }
        }
    }

    catan::Scenario scenario_;
    SourceMap source_;
    std::vector<Text> unread_;
    /// The last of each keyword that a later one would replace.
    std::map<std::string, Statement> latest_;
    GridReader grid_{scenario_, source_, unread_};
    int line_ = 0;
    int mapLine_ = 0;
    bool inMap_ = false;
    EnumSet<Keyword> seen_;
    std::vector<int> chits_;
    LineAndColumn chitsAt_;
    QStringList description_;
    std::string comments_;
    std::set<catan::Corner> barred_;
};

} // namespace
} // namespace tilewright::files::pioneers

namespace tilewright::files {

ScenarioFile readPioneers(const QByteArray& bytes) {
    return pioneers::Reader().read(QString::fromStdString(decodeText(bytes)));
}

} // namespace tilewright::files
