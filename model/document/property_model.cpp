#include "model/document/property_model.h"

#include "model/common/overloaded.h"
#include "model/document/cells.h"

#include <algorithm>

namespace tilewright {
namespace {

QString shownText(const Property::Field& field) {
    const QString mixed = PropertyModel::tr("(mixed)");
    return std::visit(
        Overloaded{
            [](const Property::Heading& heading) { return heading.summary; },
            [&](const Property::Number& number) { return number.value ? QString::number(*number.value) : mixed; },
            [&](const Property::Choice& choice) { return choice.value ? choice.choices.value(*choice.value) : mixed; },
            [](const Property::Line& line) { return line.value.simplified(); },
            [](const Property::Switch&) { return QString(); }, [](const Property::Button&) { return QString(); }},
        field);
}

QVariant editedValue(const Property::Field& field) {
    return std::visit(
        Overloaded{[](const Property::Number& number) { return number.value ? *number.value : QVariant(QString()); },
                   [](const Property::Choice& choice) { return QVariant(choice.value.value_or(-1)); },
                   [](const Property::Line& line) { return QVariant(line.value); },
                   [](const Property::Prose& prose) { return QVariant(prose.value); },
                   [](const auto&) { return QVariant(); }},
        field);
}

} // namespace

std::unique_ptr<PropertyModel::Row> PropertyModel::makeRow(Property property, const Row* parent) {
    auto row = std::make_unique<Row>();
    for (Property& child : std::exchange(property.children, {})) {
        row->children.push_back(makeRow(std::move(child), row.get()));
    }
    row->property = std::move(property);
    row->parent = parent;
    return row;
}

void PropertyModel::show(std::vector<Property> properties) {
    update(root_, {}, std::move(properties));
}

void PropertyModel::update(Row& parent, const QModelIndex& parentIndex, std::vector<Property> properties) {
    auto& rows = parent.children;
    const auto isSame = [](const std::unique_ptr<Row>& row, const Property& property) {
        return row->property.label == property.label && row->property.field.index() == property.field.index();
    };
    // Rows that match at the start and at the end stay; those between are replaced.
    const auto [oldFirst, newFirst] = std::ranges::mismatch(rows, properties, isSame);
    const auto [oldLast, newLast] = std::mismatch(rows.rbegin(), std::reverse_iterator(oldFirst), properties.rbegin(),
                                                  std::reverse_iterator(newFirst), isSame);
    const int first = static_cast<int>(oldFirst - rows.begin());
    const int removed = static_cast<int>(oldLast.base() - oldFirst);
    const int added = static_cast<int>(newLast.base() - newFirst);
    if (removed > 0) {
        beginRemoveRows(parentIndex, first, first + removed - 1);
        rows.erase(oldFirst, oldLast.base());
        endRemoveRows();
    }
    if (added > 0) {
        beginInsertRows(parentIndex, first, first + added - 1);
        for (int offset = 0; offset < added; ++offset) {
            rows.insert(rows.begin() + first + offset, makeRow(std::move(newFirst[offset]), &parent));
        }
        endInsertRows();
    }
    for (int position = 0; position < std::ssize(rows); ++position) {
        if (position < first || position >= first + added) {
            Row& row = *rows[static_cast<std::size_t>(position)];
            const QModelIndex label = index(position, LabelColumn, parentIndex);
            const QModelIndex value = label.siblingAtColumn(ValueColumn);
            const auto shown = [&] { return std::array{value.data(), value.data(Qt::CheckStateRole)}; };
            const auto before = shown();
            row.property = std::move(properties[static_cast<std::size_t>(position)]);
            update(row, label, std::exchange(row.property.children, {}));
            if (shown() != before) {
                emit dataChanged(value, value);
            }
        }
    }
}

const PropertyModel::Row& PropertyModel::rowAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<const Row*>(index.constInternalPointer()) : root_;
}

QModelIndex PropertyModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column, rowAt(parent).children[static_cast<std::size_t>(row)].get())
               : QModelIndex();
}

QModelIndex PropertyModel::parent(const QModelIndex& child) const {
    const Row* parent = rowAt(child).parent;
    if (parent == nullptr || parent == &root_) {
        return {};
    }
    const auto& siblings = parent->parent->children;
    const auto found = std::ranges::find(siblings, parent, &std::unique_ptr<Row>::get);
    return createIndex(static_cast<int>(found - siblings.begin()), LabelColumn, parent);
}

int PropertyModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > LabelColumn ? 0 : static_cast<int>(rowAt(parent).children.size());
}

int PropertyModel::columnCount(const QModelIndex&) const {
    return ColumnCount;
}

Qt::ItemFlags PropertyModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractItemModel::flags(index);
    if (index.column() == ValueColumn) {
        const Property::Field& field = propertyAt(index).field;
        flags.setFlag(Qt::ItemIsUserCheckable, std::holds_alternative<Property::Switch>(field));
        flags.setFlag(Qt::ItemIsEditable, editedValue(field).isValid());
    }
    return flags;
}

QVariant PropertyModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Property& property = propertyAt(index);
    if (role == Qt::ToolTipRole) {
        constexpr qsizetype longestShown = 400;
        const QString value = shownText(property.field).left(longestShown);
        QStringList lines{value.isEmpty() ? property.label : property.label + ": " + value, property.help};
        lines.removeAll(QString());
        return plainToolTip(lines.join('\n'));
    }
    if (index.column() == LabelColumn) {
        return role == Qt::DisplayRole ? property.label : QVariant();
    }
    if (const auto* box = std::get_if<Property::Switch>(&property.field);
        box != nullptr && role == Qt::CheckStateRole) {
        return !box->value ? Qt::PartiallyChecked : *box->value ? Qt::Checked : Qt::Unchecked;
    }
    if (const auto* number = std::get_if<Property::Number>(&property.field); number != nullptr && role == rangeRole) {
        return QVariant::fromValue(number->range);
    }
    if (role == Qt::DisplayRole) {
        return shownText(property.field);
    }
    return role == Qt::EditRole ? editedValue(property.field) : QVariant();
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const Qt::ItemFlag needed = role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable;
    if (!flags(index).testFlag(needed) || (role != Qt::CheckStateRole && role != Qt::EditRole)) {
        return false;
    }
    const auto setWithin = [&](Range range, const std::function<void(int)>& set) {
        const std::optional<int> number = wholeNumberIn(value.toString(), range);
        if (number) {
            set(*number);
        }
        return number.has_value();
    };
    const auto setLine = [&](const Property::Line& line) {
        const bool fits = !line.objectionTo || line.objectionTo(value.toString()).isEmpty();
        if (fits) {
            line.set(value.toString());
        }
        return fits;
    };
    // A copy, since setting a value replaces the rows.
    const Property::Field field = propertyAt(index).field;
    return std::visit(
        Overloaded{[&](const Property::Switch& box) { return box.set(value.toInt() == Qt::Checked), true; },
                   [&](const Property::Number& number) { return setWithin(number.range, number.set); },
                   [&](const Property::Choice& choice) {
                       return setWithin({0, static_cast<int>(choice.choices.size()) - 1}, choice.set);
                   },
                   setLine, [](const Property::Heading&) { return false; },
                   [](const Property::Button&) { return false; }},
        field);
}

} // namespace tilewright
