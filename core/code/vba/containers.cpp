#include "core/code/vba/containers.h"

#include "core/code/vba/conversion.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>
#include <variant>

namespace combosheet::vba {
namespace {

constexpr std::size_t BytesPerContainer = 768;

class Collection : public Container
{
public:
    Collection() { m_charge.add(BytesPerContainer); }

    std::string_view typeName() const override { return "Collection"; }
    std::size_t size() const override { return m_entries.size(); }
    Sample sample(std::size_t most) const override
    {
        Sample first;
        for (std::size_t index = 0; index < std::min(most, size()); ++index)
            first.items.push_back(m_entries[index].item);
        return first;
    }

    void clear() override { m_entries.clear(); }

    Value get(Member member, const Arguments &arguments) override
    {
        if (member == "count")
            return wholeValue(std::ssize(m_entries));
        if (member.isDefault() || member == "item")
            return find(arguments.required(0, "index"))->item;
        if (member == "add")
            add(arguments);
        else if (member == "remove")
            remove(find(arguments.required(0, "index")));
        else
            return Object::get(member, arguments);
        return {};
    }

    Enumerator enumerate() override
    {
        // Items may come and go meanwhile, so each removal before our place moves it back.
        const auto next = std::make_shared<std::size_t>(0);
        std::erase_if(m_cursors, [](const auto &cursor) { return cursor.use_count() == 1; });
        m_cursors.push_back(next);
        return [this, next] {
            return *next < m_entries.size() ? std::optional(m_entries[(*next)++].item)
                                            : std::nullopt;
        };
    }

private:
    struct Entry
    {
        Value item;
        Value key; ///< In lower case, or Empty.
    };
    using Position = std::deque<Entry>::iterator;

    Position findKey(std::u16string_view key)
    {
        Budget::spend(m_entries.size() * 8);
        return std::ranges::find_if(m_entries, [&](const Entry &entry) {
            return entry.key.body && entry.key.text() == key;
        });
    }

    Position find(const Value &indexOrKey)
    {
        const Value index = plain(indexOrKey);
        if (index.type == Type::String) {
            const auto found = findKey(lowered(toText(index)));
            if (found == m_entries.end())
                fail(InvalidArgument);
            return found;
        }
        const long long number = toLong(index);
        if (number < 1 || number > std::ssize(m_entries))
            fail(m_entries.empty() ? InvalidArgument : BadSubscript);
        return m_entries.begin() + (number - 1);
    }

    void add(const Arguments &arguments)
    {
        Entry entry{asVariant(detached(arguments.required(0, "item"))), {}};
        if (const Value key = plain(arguments.optional(1, "key")); !key.isMissing()) {
            if (key.type != Type::String)
                fail(TypeMismatch);
            entry.key = textValue(lowered(toText(key)));
            if (findKey(entry.key.text()) != m_entries.end())
                fail(DuplicateKey);
        }
        auto position = m_entries.end();
        if (const Value &before = arguments.optional(2, "before"); !before.isMissing())
            position = find(before);
        else if (const Value &after = arguments.optional(3, "after"); !after.isMissing())
            position = find(after) + 1;
        spendOnShift(position);
        m_charge.add(sizeof(Entry));
        m_entries.insert(position, std::move(entry));
    }

    void remove(const Position &position)
    {
        for (const auto &cursor : m_cursors)
            *cursor -= std::cmp_less(position - m_entries.begin(), *cursor);
        spendOnShift(position);
        m_entries.erase(position);
        m_charge.remove(sizeof(Entry));
    }

    void spendOnShift(const Position &position)
    {
        Budget::spend(static_cast<std::size_t>(
                          std::min(position - m_entries.begin(), m_entries.end() - position))
                      * sizeof(Entry));
    }

    std::deque<Entry> m_entries;
    std::vector<std::shared_ptr<std::size_t>> m_cursors;
    Charge m_charge;
};

class Dictionary : public Container
{
public:
    Dictionary() { m_charge.add(BytesPerContainer); }

    std::string_view typeName() const override { return "Dictionary"; }
    std::size_t size() const override { return m_entries.size(); }
    Sample sample(std::size_t most) const override
    {
        std::vector<const Entry *> chosen;
        for (auto entry = m_entries.begin(); chosen.size() < std::min(most, size()); ++entry)
            chosen.push_back(&entry->second);
        std::ranges::sort(chosen, {}, &Entry::order);
        Sample some;
        for (const Entry *entry : chosen) {
            some.keys.push_back(entry->key);
            some.items.push_back(entry->item);
        }
        return some;
    }

    void clear() override
    {
        for (const auto &[key, entry] : m_entries)
            m_charge.remove(bytesFor(entry.key));
        m_entries.clear();
    }

    Value get(Member member, const Arguments &arguments) override
    {
        if (member.isDefault() || member == "item") // Even reading adds the key.
            return entryFor(arguments.required(0, "key")).item;
        if (member == "exists")
            return truthValue(m_entries.contains(keyOf(arguments.required(0, "key"))));
        if (member == "count")
            return wholeValue(std::ssize(m_entries));
        if (member == "keys" || member == "items")
            return indexed(listOf(member == "keys" ? &Entry::key : &Entry::item), arguments);
        if (member == "comparemode")
            return wholeValue(m_ignoresCase);
        if (member == "add")
            add(arguments.required(0, "key"), arguments.required(1, "item"));
        else if (member == "remove")
            remove(keyOf(arguments.required(0, "key")));
        else if (member == "removeall")
            clear();
        else
            return Object::get(member, arguments);
        return {};
    }

    void set(Member member, const Arguments &arguments, const Value &value) override
    {
        if (member.isDefault() || member == "item")
            entryFor(arguments.required(0, "key")).item = asVariant(detached(value));
        else if (member == "comparemode")
            m_ignoresCase = toLong(value) != 0;
        else
            Object::set(member, arguments, value);
    }

    Enumerator enumerate() override { return enumerateArray(listOf(&Entry::key)); }

private:
    using Key = std::variant<double, std::u16string, const Body *>;
    struct Entry
    {
        Value key;
        Value item;
        long long order = 0;
    };

    Key keyOf(const Value &key) const
    {
        if (key.type == Type::Object)
            return key.body.get();
        if (key.type == Type::String)
            return m_ignoresCase ? lowered(toText(key)) : toText(key);
        return toDouble(key);
    }

    static std::size_t bytesFor(const Value &key)
    {
        return 2 * sizeof(Entry) + (key.type == Type::String ? key.text().size() * 2 : 0);
    }

    Entry &entryFor(const Value &key)
    {
        const auto [entry, isNew] = m_entries.try_emplace(keyOf(key));
        if (isNew) {
            m_charge.add(bytesFor(key));
            entry->second = {asVariant(key), asVariant({}), m_added++};
        }
        return entry->second;
    }

    void add(const Value &key, const Value &item)
    {
        if (m_entries.contains(keyOf(key)))
            fail(DuplicateKey);
        entryFor(key).item = asVariant(detached(item));
    }

    void remove(const Key &key)
    {
        constexpr int ElementNotFound = 32811;
        const auto found = m_entries.find(key);
        if (found == m_entries.end())
            fail(ElementNotFound);
        m_charge.remove(bytesFor(found->second.key));
        m_entries.erase(found);
    }

    /// In the order of adding.
    Value listOf(Value Entry::*part) const
    {
        Budget::spend(m_entries.size() * sizeof(Entry));
        std::map<long long, const Entry *> ordered;
        for (const auto &[key, entry] : m_entries)
            ordered[entry.order] = &entry;
        std::vector<Value> list;
        for (const auto &[order, entry] : ordered)
            list.push_back(entry->*part);
        return listValue(std::move(list));
    }

    std::map<Key, Entry> m_entries;
    long long m_added = 0;
    bool m_ignoresCase = false;
    Charge m_charge;
};

} // namespace

const Container *Container::in(const Value &value)
{
    return value.type == Type::Object ? dynamic_cast<const Container *>(value.body.get()) : nullptr;
}

std::string Container::shown() const
{
    return std::string(typeName()) + '(' + std::to_string(size()) + ')';
}

Containers::~Containers()
{
    for (const auto &container : m_all)
        container->clear();
}

Value Containers::create(std::string_view name)
{
    if (m_all.size() >= m_nextSweep) {
        std::erase_if(m_all, [](const auto &container) { return container.use_count() == 1; });
        m_nextSweep = 2 * m_all.size();
    }
    const std::string key = lowered(std::string(name.substr(name.rfind('.') + 1)));
    if (key == "collection")
        m_all.push_back(std::make_shared<Collection>());
    else if (key == "dictionary")
        m_all.push_back(std::make_shared<Dictionary>());
    else
        refuseUnsupported(name);
    return valueOfType(Type::Object, m_all.back());
}

} // namespace combosheet::vba
