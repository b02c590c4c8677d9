//! The eyes, mouths and wounds of the hero's face, one character to a pixel.
//!
//! `+` lightens the skin, `-` and `=` darken it, `#` is black and `b` brown, `w` white and `g` grey,
//! `i` iris and `p` pupil, `r` fresh blood and `R` dark, `k` the inside of the mouth.

/// Rows of pixels, centred across the face.
#[derive(Clone, Copy)]
pub struct Stamp {
    pub top: usize,
    pub rows: &'static [&'static str],
}

#[rustfmt::skip]
pub const NOSE_AND_SCAR: Stamp = Stamp { top: 18, rows: &[
    "                +-",
    "               +- ",
    "               -  ",
    "                  ",
    "      -=  =-      ",
    "    -  ++++  -    ",
] };

#[rustfmt::skip]
pub const STARE: Stamp = Stamp { top: 13, rows: &[
    "b##b    --    b##b",
    "  b###b -- b###b  ",
    " =####=    =####= ",
    " -wipw-    -wpig- ",
    "  ----      ----  ",
] };

#[rustfmt::skip]
pub const GLANCE_LEFT: Stamp = Stamp { top: 12, rows: &[
    "             b##b ",
    " b#b    -  b#b  b ",
    "  b###b -  -----  ",
    " =####=    =####= ",
    " -pigw-    -piww- ",
    "  ----      -gg-  ",
] };

#[rustfmt::skip]
pub const GLANCE_RIGHT: Stamp = Stamp { top: 12, rows: &[
    " b##b             ",
    " b  b#b  -    b#b ",
    "  -----  - b###b  ",
    " =####=    =####= ",
    " -wwip-    -wgip- ",
    "  -gg-      ----  ",
] };

#[rustfmt::skip]
pub const WIDE_EYES: Stamp = Stamp { top: 10, rows: &[
    "     --------     ",
    "   b##b    b##b   ",
    " b#b          b#b ",
    "  =##=      =##=  ",
    " =wwww=    =wwwg= ",
    " =wipw=    =wpig= ",
    " -wwww-    -wwgg- ",
    "  ====      ====  ",
] };

#[rustfmt::skip]
pub const GLEE: Stamp = Stamp { top: 11, rows: &[
    " bb            bb ",
    "b b#b        b#b b",
    "   -##b -- b##-   ",
    " =###=##--##=###= ",
    " -wwip#    #piwg- ",
    "- -ggg-    -ggg- -",
    " -+++        +++- ",
] };

#[rustfmt::skip]
pub const SHUT_EYES: Stamp = Stamp { top: 13, rows: &[
    "   b##b    b##b   ",
    " bb---      ---bb ",
    " =----=    =----= ",
    " #====#    #====# ",
    " -####-    -####- ",
] };

/// When well, hurt and battered.
#[rustfmt::skip]
pub const RESTING_MOUTHS: [Stamp; 3] = [
    Stamp { top: 25, rows: &[
        "   ------   ",
        " =b######b= ",
        " -  ++++  - ",
        "    ====    ",
    ] },
    Stamp { top: 24, rows: &[
        "-     =##=  ",
        "- =###www#= ",
        " =#gwwwwg#= ",
        " - =####=   ",
        "    +++     ",
    ] },
    Stamp { top: 24, rows: &[
        "-  =####=  -",
        "- #wwkwww# -",
        " #kkkRRkkk# ",
        " =#gwwwkg#= ",
        "  - ++++ -  ",
    ] },
];

#[rustfmt::skip]
pub const GAPE: Stamp = Stamp { top: 24, rows: &[
    "-  ++++++  -",
    "- =gwwwwg= -",
    "  #kkkkkk#  ",
    "  #kkkkkk#  ",
    "  #kRrrRk#  ",
    "  =kgwwgk=  ",
    "   =####=   ",
    "    ++++    ",
] };

#[rustfmt::skip]
pub const GRIN: Stamp = Stamp { top: 23, rows: &[
    "-=            =-",
    "-#b==      ==b#-",
    " =#gwwwwwwwwg#= ",
    "  =#ggkggkgg#=  ",
    "   =#gwwwwg#=   ",
    "    -=####=-    ",
    "      ++++      ",
] };

#[rustfmt::skip]
pub const SLACK: Stamp = Stamp { top: 25, rows: &[
    "   =####=   ",
    "  #gkggkk#  ",
    " =kkkkRRRk= ",
    "  =####Rr=  ",
] };

/// What each stage of harm adds: hurt, battered, dead.
#[rustfmt::skip]
pub const WOUNDS: [Stamp; 3] = [
    Stamp { top: 8, rows: &[
        "                Rr  ",
        "               Rr   ",
        "               r    ",
        "               R    ",
        "", "", "", "", "", "", "",
        " Rr                 ",
        "  Rr                ",
        "   R                ",
        "           r        ",
        "           R        ",
    ] },
    Stamp { top: 7, rows: &[
        "   RRr              ",
        "  RrrrR             ",
        "  RrrR              ",
        "   r R              ",
        "   r                ",
        "   R                ",
        "", "",
        "            =RRRR=  ",
        "            Rk##kR  ",
        "            =RRRr=  ",
        "             -Rr-   ",
        "               r    ",
        "               r    ",
        "               R    ",
        "        r      R    ",
        "        r           ",
        "", "", "", "", "",
        "       rR  rR       ",
        "       r   r        ",
        "       R   R        ",
    ] },
    Stamp { top: 7, rows: &[
        "       RrrR  RR     ",
        "      RrkkrRRr      ",
        "       RrrrR        ",
        "        rRr         ",
        "        r r         ",
        "  r     R r         ",
        "  r       r         ",
        "  R       R         ",
        "          R         ",
    ] },
];
