// An attack box pushes those whom an attack can hit, by 4.0's faction groups.
// engine: 4

#include "data/scripts/box_tools.h"

void set_faction(char name, char property, int groups)
{
    void faction = get_entity_property(the(name), K("ENTITY_PROPERTY_FACTION"));
    set_faction_property(faction, openborconstant(property), groups);
}

void expect_pushed(char label, int thug, int rival, int stranger)
{
    place(the("thug"), 210, 0, 200);
    place(the("rival"), 210, 0, 200);
    place(the("stranger"), 210, 0, 200);
    dc_space_push_all();
    expect_x(label, "thug", 210 + 4 * thug);
    expect_x(label, "rival", 210 + 4 * rival);
    expect_x(label, "stranger", 210 + 4 * stranger);
}

void on_tick(int tick)
{
    push_by_hand();
    create_pair(200, 4);
    create("rival", "thug", 210, 200);
    changeentityproperty(create("stranger", "thug", 210, 200), "type", K("TYPE_PLAYER"));
    expect_pushed("by types", 1, 1, 0);

    set_faction("rival", "FACTION_PROPERTY_GROUP_MEMBER", K("FACTION_GROUP_B"));
    expect_pushed("an enemy of another group is spared", 1, 0, 0);
    expect("the explanation agrees", dc_space_explain(the("holder"), the("rival"), 0, "detail"),
        DC_SPACE_TARGET_CANNOT_DAMAGE);

    set_faction("stranger", "FACTION_PROPERTY_GROUP_MEMBER", K("FACTION_GROUP_B"));
    set_faction("holder", "FACTION_PROPERTY_GROUP_DAMAGE_DIRECT", K("FACTION_GROUP_B"));
    expect_pushed("by groups, whatever the type", 0, 1, 1);
    set_faction("holder", "FACTION_PROPERTY_GROUP_DAMAGE_DIRECT",
        K("FACTION_GROUP_B") | K("FACTION_GROUP_TYPE_INCLUSIVE"));
    expect_pushed("by groups and types", 0, 1, 0);
    set_faction("holder", "FACTION_PROPERTY_GROUP_DAMAGE_DIRECT", K("FACTION_GROUP_TYPE_EXCLUSIVE"));
    expect_pushed("by types, whatever the group", 1, 1, 0);
    set_faction("holder", "FACTION_PROPERTY_GROUP_DAMAGE_DIRECT", K("FACTION_GROUP_TYPE_INCLUSIVE"));
    expect_pushed("with no group, nobody", 0, 0, 0);
    finish();
}
