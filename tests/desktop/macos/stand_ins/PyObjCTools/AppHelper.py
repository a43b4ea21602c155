def callAfter(function, *arguments):
    function(*arguments)
