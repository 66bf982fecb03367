.pragma library

function isWithin(item, ancestor) {
    while (item && item !== ancestor)
        item = item.parent;
    return !!item;
}

function buttonsIn(item) {
    const shown = Array.from(item.children).filter(child => child.visible && child.enabled);
    return [].concat(...shown.map(child => child.pressable && child.activeFocusOnTab ? [child] : buttonsIn(child)));
}

// Moves the focus from one button to the nearest in the arrow key's direction. False if there is none.
function follow(key, from, within) {
    const way = {
        [Qt.Key_Left]: [-1, 0],
        [Qt.Key_Right]: [1, 0],
        [Qt.Key_Up]: [0, -1],
        [Qt.Key_Down]: [0, 1]
    }[key];
    if (!way || !from?.pressable)
        return false;
    let nearest = null;
    let shortest = Infinity;
    for (const button of buttonsIn(within)) {
        const box = button.mapToItem(from, 0, 0, button.width, button.height);
        const gapX = Math.max(box.x - from.width, -box.x - box.width);
        const gapY = Math.max(box.y - from.height, -box.y - box.height);
        const [ahead, aside] = way[0] ? [gapX, gapY] : [gapY, gapX];
        const lies = way[0] * box.x + way[1] * box.y > 0 && ahead > -2 && !(way[0] && aside >= 0);
        const distance = ahead + 2 * Math.max(0, aside) + Math.abs(way[0] ? box.y : box.x) / 100;
        if (lies && distance < shortest)
            [nearest, shortest] = [button, distance];
    }
    nearest?.forceActiveFocus(Qt.TabFocusReason);
    return !!nearest;
}
