<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The changes that the activity lives through. Any other would restart it, and end the run. They are a number as the
         build's table of resources is too old to have all their names: 0xffff is mcc up to grammaticalGender, 0x10000000
         is fontWeightAdjustment (bold text), 0x40000000 is fontScale, and 0x80000000 is assetsPaths (a new wallpaper). -->
    <integer name="config_changes">0xd000ffff</integer>
</resources>
